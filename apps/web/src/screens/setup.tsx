import { type Answers, prepareSetup } from "@wordgames/application/setup";
import { gameText } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Choices } from "../components/choices.tsx";
import { Emblem } from "../components/emblem.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import type { Route } from "../routes.ts";
import { loadPack } from "../words/load-pack.ts";
import { gameAddress } from "./game.tsx";

/** `#/setup/hangman`: a game's modes, words and rules. */
export default function SetupScreen({ subject: game }: Route): ComponentChildren {
  const { texts } = useSentences();
  const app = useApp(loadPack);
  const [answers, setAnswers] = useVisitState<Answers>("answers", () => ({}));
  const setUp = useLoaded(useCallback(() => prepareSetup(app, { game }), [app, game]));
  if (setUp === undefined) return <Loading />;
  const { title, summary } = gameText(game, app);
  const { questions, request } = setUp(answers);
  return (
    <Screen title={title} game={game}>
      <div className="intro">
        <Emblem game={game} />
        <p className="lead">{summary}</p>
      </div>
      {questions.map(({ id, ...question }) => (
        <Choices key={id} {...question} onChoose={({ label }) => setAnswers({ ...answers, [id]: label })} />
      ))}
      <a className="button primary sticky" href={gameAddress(app, request)}>
        {texts.menu.play}
      </a>
    </Screen>
  );
}
