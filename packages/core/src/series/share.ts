import { GAMES } from "../games/catalogue.ts";
import type { GameView } from "../games/game.ts";
import { languageFor } from "../words/language.ts";
import { plural } from "../words/plural.ts";
import { rightGuesses } from "./game-result.ts";

/** A finished game, to tell a friend about. */
export interface SharedResult {
  /** Such as `Evil Hangman`. */
  readonly title: string;
  readonly view: GameView;
  /** From `makePuzzleCode`. */
  readonly code: string;
  readonly assisted: boolean;
  /** The date of the daily puzzle, if the game is one. */
  readonly daily?: string;
}

export type ShareStyle = "emoji" | "plain";

const SQUARES: Readonly<Record<string, string>> = { G: "🟩", Y: "🟨", "-": "⬛" };
const LETTERS_A_ROW = /.{1,10}/g;

/** Lines that show how a finished game went but none of its letters, ending with the command that deals it again. */
export function shareText({ title, view, code, assisted, daily }: SharedResult, style: ShareStyle): string[] {
  const name = daily === undefined || title.includes(daily) ? title : `${title} ${daily}`;
  const notes = [
    ...(view.hard && !/hard/i.test(title) ? ["hard mode"] : []),
    ...(view.status === "won" && view.score !== undefined ? [`score ${view.score}`] : []),
    ...(assisted ? ["assisted"] : []),
  ];
  const heading = `${name}: ${[verdict(view), ...notes].join(", ")}`;
  const rows = markRows(view);
  const key = view.game === "tiles" ? "(G right, Y elsewhere, - absent)" : "(G right, - wrong)";
  return [
    ...(style === "emoji"
      ? [heading, ...rows.map((row) => row.replace(/./g, (mark) => SQUARES[mark] ?? mark))]
      : [heading.replace(/[^ -~]/gu, "?"), ...rows, ...(rows.length > 0 ? [key] : [])]),
    view.evil ? "Play the word that it ended on, as an ordinary game:" : "Play the same game:",
    `wordgames ${view.game} --puzzle ${code}`,
  ];
}

function verdict(view: GameView): string {
  const { game, status, guesses, allowed } = view;
  if (status === "quit") return `gave up after ${plural(guesses.length, "guess", "guesses")}`;
  if (GAMES[game].grid && allowed !== null) return `${status === "won" ? guesses.length : "X"}/${allowed}`;
  if (GAMES[game].grid) return `won in ${plural(guesses.length, "guess", "guesses")}`;
  const wrong = rightGuesses(view).filter((right) => !right).length;
  return `${status} with ${plural(wrong, "wrong guess", "wrong guesses")}`;
}

/** In Tiles' marks: a row for each word guessed, or a mark for each letter guessed. */
function markRows(view: GameView): string[] {
  if (view.game === "tiles") return [...view.clues];
  const marks = (rights: readonly boolean[]): string => rights.map((right) => (right ? "G" : "-")).join("");
  if (!GAMES[view.game].grid) return marks(rightGuesses(view)).match(LETTERS_A_ROW) ?? [];
  const { split } = languageFor(view.lang);
  return view.clues.map((clue) => marks(split(clue).map((cell) => cell !== "_")));
}
