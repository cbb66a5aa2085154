import type { GameStatus } from "../engine/game.ts";
import type { Mark } from "../engine/shapes.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { type SharingMessages, sharingMessages } from "./messages.ts";
import type { Packer, Unpacker } from "./packing.ts";

/** How a game went. It holds no letter, so it spoils nothing and shows a friend nothing that the sender typed. */
export interface SharedResult {
  /** How it ended. */
  readonly status: Exclude<GameStatus, "playing">;
  /** How many guesses were made. */
  readonly guesses: number;
  /** How many were allowed, if there was a limit. */
  readonly allowed?: number;
  /** In a game of letters, how many guesses were wrong. */
  readonly wrong?: number;
  /** The score of a win, in a game that keeps one. */
  readonly score?: number;
  /** Present in a game that scores by word. `guesses` then counts the words found, and `allowed` all of its words. */
  readonly byWord?: true;
  /** Whether a hint or a clue was taken. */
  readonly assisted: boolean;
  /** A row for each word guessed, or a mark for each letter guessed. An empty row separates one board from the next. */
  readonly grid: readonly (readonly Mark[])[];
}

const STATUSES = ["won", "lost", "quit"] as const;
/** Any other mark is packed as the first. */
const MARKS: readonly Mark[] = ["absent", "right", "elsewhere", "miss"];
/** More rows, or a longer one, would mean a damaged code, which must not take long to refuse. */
const MOST_IN_GRID = 200;

function mainVerdict({ status, guesses, allowed, wrong, byWord }: SharedResult, says: SharingMessages): string {
  if (byWord && says.wordsFound) return says.wordsFound(guesses, allowed ?? guesses);
  if (status === "quit") return says.gaveUp(guesses);
  if (wrong !== undefined) return says.withWrongGuesses(status === "won", wrong);
  return allowed === undefined ? says.wonIn(guesses) : `${status === "won" ? guesses : "X"}/${allowed}`;
}

/**
 * A result in a few words each, as a share's heading lists them.
 * @example
 * verdictsOf({ status: "won", guesses: 3, allowed: 6, assisted: true, grid: [] }); // ["3/6", "with help"]
 */
export function verdictsOf(
  result: SharedResult,
  options: SentenceOptions<{ sharing: SharingMessages }> = {},
): string[] {
  const says = sentences({ sharing: sharingMessages }, options).sharing;
  return [
    mainVerdict(result, says),
    ...(result.score === undefined ? [] : [says.score(result.score)]),
    ...(result.assisted ? [says.assisted] : []),
  ];
}

/** False for a result that a code cannot hold. A game of one's own may have any score, and a grid of any size. */
export function canPack({ score = 0, grid }: SharedResult): boolean {
  return Number.isSafeInteger(score) && score >= 0 && [grid, ...grid].every(({ length }) => length <= MOST_IN_GRID);
}

export function packResult(packer: Packer, result: SharedResult): void {
  packer.choice(STATUSES.indexOf(result.status), STATUSES.length);
  packer.flag(result.assisted);
  packer.count(result.guesses);
  for (const figure of [result.allowed, result.wrong, result.score]) packer.optionalCount(figure);
  packer.count(result.grid.length);
  for (const row of result.grid) {
    packer.count(row.length);
    for (const mark of row) packer.choice(Math.max(0, MARKS.indexOf(mark)), MARKS.length);
  }
}

/** Throws a RangeError if what is packed is no result. */
export function unpackResult(unpacker: Unpacker): SharedResult {
  const several = <Item>(read: () => Item): Item[] => {
    const length = unpacker.count();
    if (length > MOST_IN_GRID) throw new RangeError("The grid is too large.");
    return Array.from({ length }, read);
  };
  return {
    status: STATUSES[unpacker.choice(STATUSES.length)] ?? "quit",
    assisted: unpacker.flag(),
    guesses: unpacker.count(),
    allowed: unpacker.optionalCount(),
    wrong: unpacker.optionalCount(),
    score: unpacker.optionalCount(),
    grid: several(() => several(() => MARKS[unpacker.choice(MARKS.length)] ?? "absent")),
  };
}
