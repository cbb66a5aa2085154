import { clueRowOf, marksOf, wantsHard } from "@wordgames/application";
import { checkPuzzle, openCoach, type PuzzleSoFar } from "@wordgames/application/coach";
import { readPattern, readRows } from "@wordgames/application/typed-puzzle";
import { gameNamed } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import { checkWord, languageFor } from "@wordgames/core/words";
import { useState } from "preact/hooks";
import { useApp } from "../hooks/use-app.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { loadPack, packOf, usePack } from "../words/load-pack.ts";
import { type KeptPuzzles, keepPuzzles, keptPuzzles, NO_PUZZLE, type Puzzle } from "./kept-puzzles.ts";
import { unmarkedRow } from "./marked-rows.tsx";

type Choices = Required<Omit<KeptPuzzles, "puzzles">>;

/** It has no advice while the coach is thinking. */
export interface Answer {
  readonly advice?: Pick<PuzzleAdvice, "lines" | "hint" | "problem">;
}

export interface CoachState extends Choices {
  readonly puzzle: Puzzle;
  readonly answer?: Answer;
  /** Why the typed guess cannot be a row. */
  readonly fault?: string;
  readonly choose: (choices: Partial<Choices>) => void;
  readonly edit: (change: Partial<Puzzle>) => void;
  readonly addTyped: () => void;
  readonly ask: () => Promise<void>;
}

export function useCoach(firstGame: string): CoachState {
  const { texts, messages } = useSentences();
  const [app, usualPack] = [useApp(loadPack), usePack()];
  const [kept, setKept] = useState(keptPuzzles);
  // An answer holds only for the puzzle and the choices that it was asked of.
  const [answer, setAnswer] = useState<Answer & { readonly askedOf: KeptPuzzles }>();
  const [fault, setFault] = useState<string>();
  const { game = firstGame } = kept;
  const { lang } = (kept.lang && packOf(kept.lang)) || usualPack;
  const hard = wantsHard(app, gameNamed(game), kept.hard);
  const puzzle = kept.puzzles[game] ?? NO_PUZZLE;
  const playsLetters = gameNamed(game).plays === "letters";

  const soFar = ({ rows, pattern, missed }: Puzzle): PuzzleSoFar =>
    playsLetters ? { pattern, missed } : { rows: rows.map((row) => clueRowOf(game, row)) };
  const holding = (own: Puzzle | undefined): KeptPuzzles => ({ ...kept, puzzles: { ...kept.puzzles, [game]: own } });

  /** A solved puzzle stays on the screen, but is not there to come back to. */
  function show(next: Puzzle): KeptPuzzles {
    const shown = holding(next);
    keepPuzzles(checkPuzzle(app, { game, lang }, soFar(next)).solved ? holding(undefined) : shown);
    setKept(shown);
    setFault(undefined);
    return shown;
  }

  function choose(choices: Partial<Choices>): void {
    const next = { ...(choices.game ? keptPuzzles() : kept), ...choices };
    keepPuzzles({ ...keptPuzzles(), ...choices });
    setKept(next);
    setFault(undefined);
  }

  /** The puzzle with the typed guess as a row, marked if its feedback was typed too. Or else why it cannot be one. */
  function withTyped(): Puzzle | string {
    const { rows, typed } = puzzle;
    const written = readRows([typed]) ?? [];
    if (written.length > 0) {
      const all = [...rows.map((row) => clueRowOf(game, row)), ...written];
      const { board, lines } = checkPuzzle(app, { game, lang }, { rows: all });
      return board?.shape === "grid" ? { ...puzzle, rows: board.rows, typed: "" } : lines.join(" ");
    }
    const check = checkWord(typed, languageFor(lang), messages.words);
    if (!check.ok) return messages.coach.badGuess(rows.length + 1, check.reason);
    return { ...puzzle, rows: [...rows, unmarkedRow(check.word, marksOf(game).toReversed(), lang)], typed: "" };
  }

  function addTyped(): void {
    const next = withTyped();
    if (typeof next === "string") setFault(next);
    else show(next);
  }

  async function ask(): Promise<void> {
    const asked = puzzle.typed.trim() === "" ? puzzle : withTyped();
    if (typeof asked === "string") return setFault(asked);
    const askedOf = show(asked);
    setAnswer({ askedOf });
    // Only the dictionary of this length is fetched.
    const length = playsLetters ? languageFor(lang).count(readPattern(asked.pattern)) : asked.rows[0]?.length;
    const coach = await openCoach(app, { game, lang, length, hard }).catch(() => undefined);
    const advice = coach?.advise(soFar(asked)) ?? { lines: [texts.problem.notLoaded] };
    // An answer that was slow to come must not displace that to a later question.
    setAnswer((latest) => (latest?.askedOf === askedOf ? { askedOf, advice } : latest));
  }

  return {
    ...{ game, lang, hard, puzzle, fault, choose, addTyped, ask },
    answer: answer?.askedOf === kept ? answer : undefined,
    edit: (change) => void show({ ...puzzle, ...change }),
  };
}
