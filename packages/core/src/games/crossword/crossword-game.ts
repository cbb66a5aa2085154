import type { WordOutcome } from "../../engine/definition.ts";
import type { Game, GameSetup, GameView, Refusal, Remark } from "../../engine/game.ts";
import { clueReader } from "../../engine/grid-words.ts";
import type { CrosswordBoard, CrosswordEntry, CrosswordSquare } from "../../engine/square-boards.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import type { Placement } from "../../puzzles/layout.ts";
import { languageOf } from "../../words/language.ts";
import { withoutUndefined } from "../../words/without-undefined.ts";
import { type Cell, type Entry, isFull, isKnown, makeGrid, textOf } from "./grid.ts";
import { type CrosswordCode, type Move, readMove, secondHalfOf } from "./moves.ts";
import { makePlaces } from "./places.ts";
import { type CrosswordSentences, labelOf } from "./sentences.ts";
import { ShortRecord } from "./short-record.ts";

export interface CrosswordView extends GameView<"crossword">, Pick<CrosswordBoard, "squares"> {
  readonly entries: readonly CrosswordEntry[];
  /** How the player did on each word, once the game is over. */
  readonly results?: readonly WordOutcome[];
}

export interface CrosswordGame extends Game<"crossword", CrosswordCode> {
  /** Reveals a letter of the first entry that is not right, and says which. */
  hint(): string;
  shortestMoves(): string[];
}

type Played = Remark | Refusal<CrosswordCode>;
type MoveOf<Kind> = Extract<Move, { readonly kind: Kind }>;

/** Crossword: fill the grid from its clues. The placements' words are checked. Throws a RangeError if they do not fit. */
export function crosswordGame(
  placements: readonly Placement[],
  options: GameSetup & GameOptions & { readonly says: CrosswordSentences },
): CrosswordGame {
  const { says, clues } = options;
  const language = languageOf(options);
  const secrets = placements.map(({ word }) => word);
  const [secret, clueAt] = [secrets.join(" "), clueReader(secrets, options, language)];
  const grid = makeGrid(placements, language);
  const { entries, isRight, isSolved } = grid;
  const shortRecord = new ShortRecord(grid, language);
  /** The entries that were checked or revealed, each with the misspellings that stood in it at those times. */
  const helped = new Map<Entry, string[]>();

  const isWrong = (cell: Cell): boolean => cell.letter !== null && !isRight(cell);
  const labelsOf = (some: readonly Entry[]): string => some.map((entry) => labelOf(entry, says)).join(", ");
  const display = (): string => `${entries.filter(isFull).length}/${entries.length}`;
  // A wrong letter spoils both of its words, but only the one that it was typed in was misspelled.
  const isMisspelled = (entry: Entry): boolean =>
    isFull(entry) && entry.cells.some((cell) => isWrong(cell) && cell.typedIn === entry.id);
  const withMisspelling = (entry: Entry): string[] => [
    ...new Set([...(helped.get(entry) ?? []), ...(isMisspelled(entry) ? [textOf(entry)] : [])]),
  ];

  function squareOf(cell: Cell, isOver: boolean): CrosswordSquare {
    const { letter, answer, number } = cell;
    const mark = !isOver ? cell.mark : cell.mark === "revealed" || !isRight(cell) ? "revealed" : undefined;
    const isShown = isOver || isKnown(cell);
    const awaits = isShown ? undefined : secondHalfOf(cell, language);
    return { letter: isShown ? answer : letter, ...withoutUndefined({ number, mark, awaits }) };
  }

  function ownView(isOver: boolean): Omit<CrosswordView, keyof GameView> {
    const results = (entry: Entry): WordOutcome => ({
      word: entry.word,
      found: isSolved(entry),
      assisted: helped.has(entry),
      misspellings: withMisspelling(entry),
    });
    return {
      squares: grid.rows.map((row) => row.map((cell) => (cell ? squareOf(cell, isOver) : null))),
      entries: entries.map((entry) => {
        const { id, number, direction, squares, lengths, word } = entry;
        const clue = clueAt(entry.at, isOver);
        return { id, number, direction, squares, clue, lengths, isFull: isFull(entry), ...(isOver && { word }) };
      }),
      ...(isOver && { results: entries.map(results) }),
    };
  }

  const turns = new Turns("crossword", language, options, () => {
    return { secret, solved: entries.every(isSolved), display: display(), cells: [], allowed: null, own: ownView };
  });

  function write({ entry, cells, letters }: MoveOf<"write">): Played {
    const label = labelOf(entry, says);
    const letterFor = (cell: Cell): string | null => letters[cells.indexOf(cell)] ?? null;
    const denied = cells.find((cell) => isKnown(cell) && letterFor(cell) !== null && !isRight(cell, letterFor(cell)));
    if (denied) {
      return refuse<CrosswordCode>(
        "known-letter",
        says.knownLetter(label, entry.cells.indexOf(denied) + 1, denied.answer),
      );
    }
    const changed = cells.filter((cell) => !isKnown(cell) && cell.letter !== letterFor(cell));
    if (changed.length === 0) return refuse("repeated", says.alreadyThere(label));
    const crossed = entries.filter(
      (other) =>
        other !== entry &&
        isFull(other) &&
        other.cells.some(
          (cell) =>
            changed.includes(cell) && language.keyOf(cell.letter ?? "") !== language.keyOf(letterFor(cell) ?? ""),
        ),
    );
    for (const cell of changed) Object.assign(cell, { letter: letterFor(cell), typedIn: entry.id, mark: undefined });
    const others = crossed.length > 0 ? ` ${says.changedOthers(labelsOf(crossed))}` : "";
    if (entries.every(isFull)) return { tone: "bad", text: says.fullButWrong + others };
    // One letter is typed at a cursor, where it can be seen.
    return { tone: "info", text: cells.length > 1 ? says.written(label, textOf(entry)) + others : "" };
  }

  function check(checked: readonly Entry[]): Remark {
    const cells = new Set(checked.flatMap((entry) => entry.cells));
    for (const entry of checked) helped.set(entry, withMisspelling(entry));
    for (const cell of cells) if (cell.letter !== null) cell.mark ??= isRight(cell) ? "right" : "wrong";
    const faulty = checked.filter((entry) => entry.cells.some(isWrong));
    if (faulty.length === 0) return { tone: "good", text: says.allRight };
    return { tone: "bad", text: says.wrongLetters([...cells].filter(isWrong).length, labelsOf(faulty)) };
  }

  function reveal({ entry, cells, isAll }: MoveOf<"reveal">): Remark {
    const label = labelOf(entry, says);
    const shown = cells.find((cell) => !isRight(cell)) ?? cells.find((cell) => !isKnown(cell)) ?? (cells[0] as Cell);
    helped.set(entry, withMisspelling(entry));
    for (const cell of isAll ? cells : [shown]) {
      if (!isKnown(cell)) Object.assign(cell, { letter: cell.answer, mark: isRight(cell) ? "right" : "revealed" });
    }
    const letter = says.revealedLetter(label, entry.cells.indexOf(shown) + 1, shown.answer);
    return { tone: "info", text: isAll && cells.length > 1 ? says.written(label, entry.word) : letter };
  }

  function play(move: Move): Played {
    if (move.kind === "write") return write(move);
    if (move.kind === "reveal") return shortRecord.add(move.text, () => reveal(move));
    // A word that has only the letters of others is not checked, so that it does not count as helped.
    const checked = move.entry ? [move.entry] : entries.filter(isFull);
    const hasLetters = checked.some(({ cells }) => cells.some(({ letter }) => letter !== null));
    if (!hasLetters) return refuse<CrosswordCode>("nothing-to-check", says.nothingToCheck);
    return shortRecord.add(move.text, () => check(checked));
  }

  const guess: CrosswordGame["guess"] = (input) => {
    const move = turns.checkInPlay(input) ?? readMove(input, { grid, language, says, refusals: turns.says });
    if ("ok" in move) return move;
    const played = play(move);
    return "ok" in played ? played : turns.record(move.text, display(), played);
  };

  return {
    guess,
    hint() {
      const result = guess("/reveal");
      return result.ok ? (result.remark?.text ?? "") : result.message;
    },
    shortestMoves: () => shortRecord.moves(),
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => turns.toJSON({ secrets, places: makePlaces(placements), ...(clues && { clues }) }),
  };
}
