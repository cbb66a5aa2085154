import { type HostedSeries, type LoadPack, meetPlayer } from "@wordgames/application";
import type { Wish } from "@wordgames/application/classroom/pupil/plan";
import { gamesOnDevice, type PupilList } from "@wordgames/application/classroom/pupil/pupil";
import { gameText } from "@wordgames/core";
import { playerProblem } from "@wordgames/core/records";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Emblem } from "../../components/emblem.tsx";
import { Fault, Field, Form } from "../../components/form.tsx";
import { Problem } from "../../components/problem.tsx";
import { Screen } from "../../components/screen.tsx";
import { useApp } from "../../hooks/use-app.ts";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useVisitState } from "../../hooks/use-visit-state.ts";
import { usePupilTexts } from "../use-texts.ts";
import { HandIn } from "./hand-in.tsx";
import { OwnCode } from "./own-code.tsx";
import { Rounds } from "./rounds.tsx";
import { usePupilList } from "./use-pupil-list.ts";

interface WelcomeProps {
  readonly list: PupilList;
  readonly onStart: (name: string) => void;
  readonly onCodeTaken: (player: string) => void;
}

function Welcome({ list, onStart, onCodeTaken }: WelcomeProps): ComponentChildren {
  const says = usePupilTexts();
  const { messages } = useSentences();
  const app = useApp();
  const [fault, setFault] = useState<string>();
  const { game, listName, words, dictation } = list.assignment;
  const { title, summary } = gameText(game, { messages });

  async function start(name: string): Promise<void> {
    const problem = playerProblem(name, { messages });
    if (problem) return setFault(problem);
    // If the earlier games cannot be moved they stay where they are, and the warning about storage says why.
    await meetPlayer(app, name).catch(() => undefined);
    onStart(name);
  }

  return (
    <Screen title={title} game={game} back={null} layout="page welcome">
      <Emblem game={game} />
      <hgroup>
        {listName && <h2 dir="auto">{listName}</h2>}
        <p className="lead">{says.listSize(words.length)}</p>
        <p>{dictation ? messages.series.listen : summary}</p>
      </hgroup>
      <Form className="card stack" onSubmit={({ name = "" }) => start(name.trim())}>
        <Field label={says.name} name="name" autoCapitalize="words" aria-describedby="name-advice" autoFocus />
        <p id="name-advice" className="quiet">
          {says.nameAdvice}
        </p>
        <Fault>{fault}</Fault>
        <button type="submit" className="button primary">
          {says.start}
        </button>
      </Form>
      <OwnCode app={{ ...app, player: undefined }} list={list} onTaken={onCodeTaken} />
    </Screen>
  );
}

export interface PupilScreenProps {
  readonly packed: string;
  readonly loadPack: LoadPack;
}

interface TurnProps extends Pick<PupilScreenProps, "loadPack"> {
  readonly list: PupilList;
  readonly player: string;
  readonly wish: Wish;
  readonly onCodeTaken: (player: string) => void;
  readonly onLeave: () => void;
}

/** One pupil's go at the list. */
function Turn({ list, player, wish, loadPack, onCodeTaken, onLeave }: TurnProps): ComponentChildren {
  const says = usePupilTexts();
  const [handingIn, setHandingIn] = useState<{ readonly grid?: HostedSeries }>();
  const browser = useApp(loadPack);
  const app = useMemo(() => ({ ...browser, player }), [browser, player]);
  const games = useMemo(() => gamesOnDevice(app, list), [app, list]);
  const end = { label: says.getCode, onClick: (grid?: HostedSeries) => setHandingIn({ grid }) };
  return (
    <>
      <Rounds app={app} list={list} games={games} wish={wish} end={end} shortEnd={says.handIn} />
      {handingIn && (
        <HandIn
          key={handingIn.grid ? "question" : "code"}
          app={app}
          list={list}
          unfinishedGrid={handingIn.grid}
          onGridEnded={() => setHandingIn({})}
          onCodeTaken={onCodeTaken}
          onClose={() => setHandingIn(undefined)}
          onLeave={onLeave}
        />
      )}
    </>
  );
}

/** A teacher's list, as `#/list/PACKED` or a page of one file has it. The name lasts for a visit, so a new tab asks again. */
export function PupilScreen({ packed, loadPack }: PupilScreenProps): ComponentChildren {
  const list = usePupilList(packed);
  const [player, setPlayer] = useVisitState("pupil", () => "");
  // A code changes which round comes next, so each begins the turn anew.
  const [codesTaken, setCodesTaken] = useState(0);
  if (typeof list === "string") return <Problem way="none">{list}</Problem>;

  function goOnFromCode(name: string): void {
    setPlayer(name);
    setCodesTaken(codesTaken + 1);
  }

  if (player === "") return <Welcome list={list} onStart={setPlayer} onCodeTaken={goOnFromCode} />;
  return (
    <Turn
      key={codesTaken}
      list={list}
      player={player}
      wish={codesTaken > 0 ? "go-on" : "come-back"}
      loadPack={loadPack}
      onCodeTaken={goOnFromCode}
      onLeave={() => {
        setPlayer("");
        setCodesTaken(0);
      }}
    />
  );
}
