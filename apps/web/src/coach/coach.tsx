import { clueRowOf, marksOf } from "@wordgames/application";
import { coachedGames, openCoach } from "@wordgames/application/coach";
import { gameNamed } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import { languageFor } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../components/choices.tsx";
import { Field, Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { loadPack, usePack } from "../words/load-pack.ts";
import { type MarkedRow, MarkedRows, unmarkedRow } from "./marked-rows.tsx";

interface Puzzle {
  readonly game: string;
  readonly rows: readonly MarkedRow[];
  /** In a game of letters, the word so far and the wrong letters. */
  readonly pattern: string;
  readonly missed: string;
  readonly hard?: boolean;
}

const blank = (game: string): Puzzle => ({ game, rows: [], pattern: "", missed: "" });

/** Help with a puzzle that is played somewhere else. */
export default function CoachScreen(): ComponentChildren {
  const { texts, messages } = useSentences();
  const built = usePack();
  const app = useApp(loadPack);
  // The games of whole words, which most puzzles are, come first.
  const games = coachedGames(app).reverse();
  const [puzzle, setPuzzle] = useVisitState("puzzle", () => blank(games[0]?.game ?? ""));
  // An answer holds only for the puzzle that it was asked of.
  const [answer, setAnswer] = useState<{ puzzle: Puzzle; advice?: Pick<PuzzleAdvice, "lines" | "hint" | "problem"> }>();
  const isAsked = answer?.puzzle === puzzle;
  const advice = isAsked ? answer.advice : undefined;
  const { game, rows, pattern, missed, hard = false } = puzzle;
  const playsLetters = gameNamed(game).plays === "letters";
  const marks = marksOf(game).toReversed();
  const suggested = playsLetters ? undefined : advice?.hint?.guess;

  async function ask(): Promise<void> {
    setAnswer({ puzzle });
    const clueRows = rows.map((row) => clueRowOf(game, row));
    // Only the dictionary of this length is fetched.
    const length = playsLetters ? languageFor(built.lang).count(pattern.trim()) : rows[0]?.length;
    const coach = await openCoach(app, { game, length, hard }).catch(() => undefined);
    const advice = coach?.advise(playsLetters ? { pattern, missed } : { rows: clueRows });
    setAnswer({ puzzle, advice: advice ?? { lines: [texts.problem.notLoaded] } });
  }

  const canAsk = playsLetters ? pattern.trim() !== "" : rows.length > 0;
  const askButton = canAsk && (
    <button type="submit" className="button primary">
      {texts.coach.ask}
    </button>
  );
  return (
    <Screen title={messages.menu.coach.label} game={game}>
      <Choices
        label={messages.menu.coach.summary}
        summary={playsLetters ? texts.coach.howToSpell : texts.coach.howToMark}
        choices={games}
        chosen={games.findIndex((each) => each.game === game)}
        onChoose={(choice) => setPuzzle(blank(choice.game))}
      />
      {gameNamed(game).options.includes("hard") && (
        <Choices
          label={messages.menu.questions.mode}
          choices={[messages.menu.modes.classic, messages.menu.modes.hard]}
          chosen={Number(hard)}
          onChoose={(_, at) => setPuzzle({ ...puzzle, hard: at === 1 })}
        />
      )}
      {!playsLetters && (
        <MarkedRows
          rows={rows}
          marks={marks}
          faulty={advice?.problem?.rows ?? []}
          lang={built.lang}
          onChange={(changed) => setPuzzle({ ...puzzle, rows: changed })}
        />
      )}
      <Form onSubmit={ask}>
        {playsLetters && (
          <>
            <Field
              label={texts.coach.pattern}
              placeholder="_a__e"
              value={pattern}
              maxLength={60}
              onInput={({ currentTarget }) => setPuzzle({ ...puzzle, pattern: currentTarget.value })}
            />
            <Field
              label={texts.coach.missed}
              value={missed}
              maxLength={60}
              onInput={({ currentTarget }) => setPuzzle({ ...puzzle, missed: currentTarget.value })}
            />
          </>
        )}
        {askButton}
      </Form>
      <div role="status">
        {isAsked && (
          <div className="card stack advice" translate={false}>
            {advice?.hint && <p className="secret">{advice.hint.guess}</p>}
            {(advice?.lines ?? [texts.coach.thinking]).toReversed().map((line) => (
              <p key={line} className={advice?.problem && "warning"}>
                {line}
              </p>
            ))}
            {suggested && (
              <button
                type="button"
                className="button"
                onClick={() => setPuzzle({ ...puzzle, rows: [...rows, unmarkedRow(suggested, marks, built.lang)] })}
              >
                {texts.coach.played(suggested)}
              </button>
            )}
          </div>
        )}
      </div>
    </Screen>
  );
}
