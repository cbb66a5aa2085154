import { markedGuesses, rightGuesses } from "../engine/board.ts";
import type { GameDefinition } from "../engine/definition.ts";
import type { Game, GameView } from "../engine/game.ts";
import { type GameSections, gameSections, textOf, titleWithList } from "../engine/messages.ts";
import type { Mark } from "../engine/shapes.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import { inRows } from "../words/in-rows.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { type SharingMessages, sharingMessages } from "./messages.ts";
import { codeOf } from "./puzzle-code.ts";
import { type SharedResult, verdictsOf } from "./shared-result.ts";

/** How a finished game went, with none of its letters, and the code that deals it again. */
export interface Share {
  /** Such as `Tiles: 3/6`. */
  readonly heading: string;
  /** A row for each word guessed, or a mark for each letter guessed. An empty row separates one board from the next. */
  readonly grid: readonly (readonly Mark[])[];
  /** The puzzle code. */
  readonly code: string;
  /** A longer code that also holds `result`, the date of a daily puzzle, and the name of a game of your own. `shareOf` always gives it. */
  readonly codeWithResult?: string;
  /** How the game went, as data. `shareOf` always gives it. */
  readonly result?: SharedResult;
  /** What the marks mean when they are written in ASCII. */
  readonly legend: string;
}

/** Options for `shareOf`. */
export interface ShareOptions extends OwnGames, SentenceOptions<GameSections & { sharing: SharingMessages }> {
  /** Whether the player took a hint or a clue. */
  readonly assisted?: boolean;
  /** The date of the daily puzzle, if the game is one. */
  readonly daily?: string;
  /** If that puzzle is from a list of one's own, the list's name. Its code then has no date, since a friend lacks the list. */
  readonly dailyList?: string;
  /** Looks up a definition. A code leaves out each clue that is one, so a friend's series needs the same `define`. */
  readonly define?: (word: string) => string | undefined;
}

/** Coloured squares, or ASCII. */
export type ShareStyle = "emoji" | "plain";

const SIGNS: Readonly<Record<ShareStyle, Partial<Record<Mark, string>> & { readonly absent: string }>> = {
  emoji: { right: "🟩", elsewhere: "🟨", absent: "⬛" },
  plain: { right: "G", elsewhere: "Y", absent: "-" },
};
const MARKS_A_ROW = 10;

function gridOf(view: GameView<string>, game: GameDefinition): Mark[][] {
  if (view.boards) return view.boards.flatMap((board) => [[], ...gridOf(board, game)]).slice(1);
  const rows = markedGuesses(view, game).map((row) => row.map(({ mark }) => mark));
  if (game.plays === "words") return rows;
  // A try at the whole word is a row of its own, as long as the word.
  return rows.reduce((grid: Mark[][], row, turn) => {
    const last = grid.at(-1);
    if (last && last.length < MARKS_A_ROW && row.length === 1 && rows[turn - 1]?.length === 1) last.push(...row);
    else grid.push([...row]);
    return grid;
  }, []);
}

/** How a game that scores by word went: a mark for each word. */
function tallyOf(
  view: GameView<string>,
  game: GameDefinition,
): Pick<SharedResult, "guesses" | "allowed" | "grid" | "byWord"> {
  const words = game.results?.(view) ?? [];
  const marks = words.map(({ found, assisted }): Mark => (!found ? "absent" : assisted ? "elsewhere" : "right"));
  const grid = inRows(marks, MARKS_A_ROW);
  return { guesses: words.filter(({ found }) => found).length, allowed: words.length, grid, byWord: true };
}

/**
 * The result of a game that is over, to tell a friend. Throws a RangeError if it is not over.
 * @example
 * const share = shareOf(game);
 * const text = [...shareLines(share), `https://example.org/#${share.code}`].join("\n");
 */
export function shareOf(game: Game<string>, options: ShareOptions = {}): Share {
  if (typeof game?.view !== "function") throw new TypeError("Give the game itself, whose setup goes into the code.");
  const view = game.view();
  const { status } = view;
  if (status === "playing") throw new RangeError("A game can be shared only once it is over.");
  const definition = gameNamed(view.game, options);
  const messages = sentences({ ...gameSections, sharing: sharingMessages }, options);
  const { evil = false, hard = false, bank, score } = view;
  const [says, { daily, dailyList, define }] = [messages.sharing, options];
  const title = titleWithList(textOf(definition, messages).title, dailyList);
  const name = messages.series.title({ title, evil, hard, fair: bank !== undefined, daily });
  const result: SharedResult = {
    status,
    guesses: view.guesses.length,
    allowed: view.allowed ?? undefined,
    wrong: definition.plays === "letters" ? rightGuesses(view, definition).filter((right) => !right).length : undefined,
    score: status === "won" ? score : undefined,
    assisted: options.assisted ?? false,
    ...(definition.scoresByWord ? tallyOf(view, definition) : { grid: gridOf(view, definition) }),
  };
  // A friend plays an evil game's last word as an ordinary game, so the two results could not be compared.
  const sender = evil ? undefined : result;
  const hasElsewhere = definition.feedback === "right-or-elsewhere" || definition.marks !== undefined;
  return {
    heading: says.heading(name, verdictsOf(result, { messages })),
    grid: result.grid,
    code: codeOf(game, definition, { define }),
    codeWithResult: codeOf(game, definition, {
      daily: dailyList === undefined ? daily : undefined,
      sender,
      withName: true,
      define,
    }),
    result,
    legend: (result.byWord && says.legendOfWords) || says.legend(hasElsewhere),
  };
}

/** A share's heading and grid as lines of text. The plain style is ASCII, and explains its marks. */
export function shareLines({ heading, grid, legend }: Share, style: ShareStyle = "emoji"): string[] {
  const signs = SIGNS[style];
  if (!grid || !signs) throw new TypeError('Give what shareOf returns, and the style "emoji" or "plain".');
  const rows = grid.map((row) => row.map((mark) => signs[mark] ?? signs.absent).join(""));
  if (style === "emoji") return [heading, ...rows];
  const ascii = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/[^ -~]/gu, "?");
  return [ascii(heading), ...rows, ...(rows.length > 0 ? [ascii(legend)] : [])];
}
