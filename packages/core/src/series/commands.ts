import type { SeriesMessages } from "./messages.ts";
import type { ActionType, SeriesPhase } from "./snapshot.ts";

/** Something that a player does in a series. */
export type Command =
  | { readonly type: "guess" | "solve" | "name"; readonly text: string }
  | { readonly type: "secret"; readonly text: string; readonly clue?: string }
  | { readonly type: "ready" }
  | { readonly type: ActionType; readonly plain?: boolean };

/** What is typed for each command. */
export const TYPED: Readonly<Record<ActionType | "solve", string>> = {
  help: "/help",
  solve: "/solve",
  clue: "/clue",
  hint: "/hint",
  "give-up": "/quit",
  "play-again": "y",
  stop: "n",
  review: "/review",
  share: "/share",
};

/** Throws a TypeError for anything that is not a command. */
export function checkCommand(command: Command): void {
  const isCommand = ["guess", "solve", "name", "secret"].includes(command?.type)
    ? "text" in command && typeof command.text === "string"
    : command?.type === "ready" || Object.hasOwn(TYPED, command?.type);
  if (isCommand) return;
  throw new TypeError('A command is such as { type: "hint" } or { type: "guess", text: "e" }. For a line, use send.');
}

/** What the option `commands` turns off. A game's own slash command comes as a guess. */
export function isAid(command: { readonly type: string; readonly text?: string }): boolean {
  return ["clue", "hint", "give-up"].includes(command.type) || command.text?.trim().startsWith("/") === true;
}

function readSlashCommand(line: string, phase: SeriesPhase): Command | undefined {
  const [name = "", rest = ""] = line.split(/\s+(.*)/s);
  const typed = name.toLowerCase();
  if (typed === TYPED.solve) return { type: "solve", text: rest };
  if (typed === TYPED.share && rest.toLowerCase() === "plain") return { type: "share", plain: true };
  const type = (Object.keys(TYPED) as ActionType[]).find((each) => TYPED[each] === typed);
  if (type === undefined || rest !== "") return undefined;
  return { type: type === "give-up" && phase !== "playing" ? "stop" : type };
}

/** The command that a typed line stands for, or why it is none. A game takes its `own` slash commands as guesses. */
export function readLine(
  line: string,
  phase: SeriesPhase,
  says: SeriesMessages,
  own: readonly string[],
): Command | "unknown-command" | "bad-answer" {
  const text = line.trim();
  if (own.includes(text.toLowerCase().replace(/\s.*/s, ""))) return { type: "guess", text };
  if (/^\/\p{L}/u.test(text)) return readSlashCommand(text, phase) ?? "unknown-command";
  if (phase === "name") return { type: "name", text };
  if (phase === "secret") {
    // U+FF1A is the colon of a Chinese or Japanese keyboard.
    const [secret = "", clue] = text.split(/[:\uff1a](.*)/s);
    return { type: "secret", text: secret, clue };
  }
  if (phase === "playing") return { type: "guess", text };
  const answer = text.toLowerCase().normalize();
  if ([TYPED["play-again"], ...says.yes].includes(answer)) return { type: "play-again" };
  if ([TYPED.stop, ...says.no].includes(answer)) return { type: "stop" };
  if (answer === "r" || answer === "s") return { type: answer === "r" ? "review" : "share" };
  return answer.startsWith("/") ? "unknown-command" : "bad-answer";
}
