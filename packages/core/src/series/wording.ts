// The sentences of the flow of play: what is asked, what is offered, and how a series opens and closes.
import { GAMES } from "../games/catalogue.ts";
import type { GameView } from "../games/game.ts";
import { plural } from "../words/plural.ts";
import { printable } from "../words/printable.ts";
import type { Settings } from "./options.ts";
import type { Action, Message, Page, SeriesPhase } from "./snapshot.ts";

export const info = (text: string): Message => ({ tone: "info", text });
export const warning = (text: string): Message => ({ tone: "warning", text });

export const SECRET_PROMPT = "Secret word, hidden as you type";
export const PLAY_AGAIN = "Play again?";
export const TWO_PLAYERS = "One player types a secret word while the other looks away.";
export const ANSWER_AGAIN = "Answer y to play on, or n to stop.";
export const ALREADY_PLAYED = "You have played this puzzle already. Here is how it went.";
export const RESUMED = "Welcome back. Here is your game as you left it.";
export const NO_CLUE = "There is no clue for this word.";
export const NO_HINT = "The coach knows no words in this alphabet, so it has no hint.";
export const NO_EVIL_CLUE = "There is no clue, because an evil game has not chosen a word.";

const COMMAND_HELP: readonly (readonly string[])[] = [
  ["Command", "What it does"],
  ["/clue", "Shows the word's definition or clue"],
  ["/hint", "Suggests a move, and says why"],
  ["/quit", "Gives up this game"],
  ["/review", "After a game: goes through your moves with the coach"],
  ["/share", "After a game: a result with no spoilers (or /share plain)"],
];

/** A game on the table speaks for itself: a daily puzzle may have been begun under other options. */
export function titleOf(settings: Settings, view: GameView | undefined, daily?: string): string {
  const { game, evil, fair, hard } = view ? { ...view, fair: view.bank !== undefined } : settings;
  const name = `${daily ? "Daily " : ""}${evil ? "Evil " : ""}${fair && !daily ? "Fair " : ""}${GAMES[game].title}`;
  return `${name}${hard ? ", hard mode" : ""}${daily ? `, ${daily}` : ""}`;
}

export function welcome({ game }: Settings): Message {
  return info(`Welcome to ${GAMES[game].title}!`);
}

export function namePrompt({ game }: Settings): string {
  return `Your name (${GAMES[game].names?.rule})`;
}

export function guessPrompt(view: GameView): string {
  return GAMES[view.game].grid ? `Guess ${plural(view.length, "letter")}` : "Guess a letter";
}

export function tellLeftOut(count: number, { words, game }: Settings): Message {
  const verb = count === 1 ? "does" : "do";
  return info(`${count} of the list's ${words.length} words ${verb} not suit this game of ${GAMES[game].title}.`);
}

export function actionsFor(phase: SeriesPhase, hasClue: boolean): Action[] {
  if (phase === "over") return [];
  if (phase === "result") {
    return [
      { command: "y", label: "play again" },
      { command: "n", label: "stop" },
      { command: "/review", label: "review" },
      { command: "/share", label: "share" },
    ];
  }
  const help = { command: "/help", label: "rules" };
  if (phase !== "playing") return [help, { command: "/quit", label: "leave" }];
  const clue = hasClue ? [{ command: "/clue", label: "clue" }] : [];
  return [help, ...clue, { command: "/hint", label: "hint" }, { command: "/quit", label: "give up" }];
}

export function unknownCommand(actions: readonly Action[]): string {
  const commands = actions.map(({ command }) => command).filter((command) => command.startsWith("/"));
  return `That is not a command here. Try ${commands.join(", ")}.`;
}

export function helpPage({ game }: Settings, view: GameView | undefined): Page {
  const { title, summary, rules, notes = [] } = GAMES[game];
  return {
    title: `How to play ${title}`,
    table: COMMAND_HELP.map((row) => [...row]),
    lines: [
      ...(view ? rules(view) : [`${summary}.`]),
      ...notes,
      "A guess that is refused costs nothing. A clue or a hint marks the game as assisted.",
    ],
  };
}

export function tellNotSaved(error: unknown): string {
  return `This game could not be saved: ${printable(error instanceof Error ? error.message : String(error))}`;
}

export function sharePage(lines: readonly string[]): Page {
  return { title: "Share your result", lines };
}

export function scoreLines(view: GameView, assisted: boolean): string[] {
  return [
    ...(view.score === undefined ? [] : [`Score: ${view.score}`]),
    ...(assisted ? ["This game was assisted by a clue or a hint."] : []),
  ];
}

export interface Ending {
  /** Undefined for the player who has no name. */
  readonly player: string | undefined;
  readonly best: number | undefined;
  readonly resumable: boolean;
  /** How far a spelling list got, if it was stopped between two words. */
  readonly listSoFar: readonly string[];
}

function howToResume(player: string | undefined): string {
  const name = player === undefined || /^[\w.]+$/.test(player) ? player : `'${player.replaceAll("'", "'\\''")}'`;
  return `Your game is saved: "resume${name ? ` --player ${name}` : ""}" or the menu continues it.`;
}

export function farewell({ player, best, resumable, listSoFar }: Ending): Message[] {
  return [
    ...(resumable ? [howToResume(player)] : listSoFar),
    ...(best === undefined ? [] : [`Highest score of the series: ${best}`]),
    player === undefined ? "Thanks for playing!" : `Thanks for playing, ${player}!`,
  ].map(info);
}
