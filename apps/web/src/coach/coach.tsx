import { bundledGames, gameNamed, gameText } from "@wordgames/core";
import { type PuzzleAdvice, rowsOfPattern } from "@wordgames/core/coach";
import { type ReactNode, useState } from "react";
import { Choices } from "../components/choices.tsx";
import { Field, Form } from "../components/form.tsx";
import { marksOf } from "../components/marks.ts";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { usePack } from "../words/use-pack.ts";
import { askCoach } from "./ask-coach.ts";
import { clueRowOf, type MarkedRow, MarkedRows, unmarkedRow } from "./marked-rows.tsx";

interface Puzzle {
  readonly game: string;
  readonly rows: readonly MarkedRow[];
  /** In a game of letters, the word so far and the wrong letters. */
  readonly pattern: string;
  readonly missed: string;
}

const blank = (game: string): Puzzle => ({ game, rows: [], pattern: "", missed: "" });

/** One game for each kind of feedback, those with the most to tell first. */
const GAMES = bundledGames
  .filter(({ feedback }, at) => feedback && at === bundledGames.findIndex((game) => game.feedback === feedback))
  .reverse();

/** Help with a puzzle that is played somewhere else. */
export default function CoachScreen(): ReactNode {
  const { texts, messages } = useSentences();
  const built = usePack();
  const [puzzle, setPuzzle] = useVisitState("puzzle", () => blank(GAMES[0]?.name ?? ""));
  // An answer holds only for the puzzle that it was asked of.
  const [answer, setAnswer] = useState<{ puzzle: Puzzle; advice?: Pick<PuzzleAdvice, "lines" | "hint" | "problem"> }>();
  const isAsked = answer?.puzzle === puzzle;
  const advice = isAsked ? answer.advice : undefined;
  const { game, rows, pattern, missed } = puzzle;
  const playsLetters = gameNamed(game).plays === "letters";
  const marks = marksOf(game).toReversed();
  const suggested = playsLetters ? undefined : advice?.hint?.guess;

  async function ask(): Promise<void> {
    setAnswer({ puzzle });
    const clueRows = playsLetters ? rowsOfPattern(pattern, missed) : rows.map((row) => clueRowOf(row, marks));
    const word = playsLetters ? pattern.trim() : (clueRows[0]?.guess ?? "");
    const failed = (error: unknown): { lines: string[] } => ({
      lines: [error instanceof RangeError ? error.message : texts.problem.notLoaded],
    });
    setAnswer({ puzzle, advice: await askCoach(game, clueRows, word, built, messages).catch(failed) });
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
        choices={GAMES.map(({ name }) => ({ name, label: gameText(name, { messages }).title }))}
        chosen={GAMES.findIndex(({ name }) => name === game)}
        onChoose={({ name }) => setPuzzle(blank(name))}
      />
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
              onChange={({ target }) => setPuzzle({ ...puzzle, pattern: target.value })}
            />
            <Field
              label={texts.coach.missed}
              value={missed}
              maxLength={60}
              onChange={({ target }) => setPuzzle({ ...puzzle, missed: target.value })}
            />
          </>
        )}
        {askButton}
      </Form>
      <div role="status">
        {isAsked && (
          <div className="card stack advice">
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
