import type { SeriesMessages } from "./messages.ts";
import type { Action, ActionType, SeriesPhase } from "./snapshot.ts";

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

/** What a game has to offer, beyond guesses. */
export interface Offers {
  readonly hasClue: boolean;
  readonly hasHint: boolean;
  readonly hasReview: boolean;
}

export function actionsIn(phase: SeriesPhase, { hasClue, hasHint, hasReview }: Offers, says: SeriesMessages): Action[] {
  // A language's own letter for yes comes before `y`, and before `s` for sharing.
  const typed = { ...TYPED, "play-again": says.yes.find(({ length }) => length === 1) ?? TYPED["play-again"] };
  const offer = (...types: (ActionType | false)[]): Action[] =>
    types.flatMap((type) => (type ? { type, command: typed[type], label: says.actions[type] } : []));
  if (phase === "over") return [];
  if (phase === "result") return offer("play-again", "stop", hasReview && "review", "share");
  if (phase === "playing") return offer("help", hasClue && "clue", hasHint && "hint", "give-up");
  return [...offer("help"), { type: "stop", command: TYPED["give-up"], label: says.actions.leave }];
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

/** The command that a typed line stands for, or why it is none. */
export function readLine(
  line: string,
  phase: SeriesPhase,
  says: SeriesMessages,
): Command | "unknown-command" | "bad-answer" {
  const text = line.trim();
  if (/^\/\p{L}/u.test(text)) return readSlashCommand(text, phase) ?? "unknown-command";
  if (phase === "name") return { type: "name", text };
  if (phase === "secret") {
    const [secret = "", clue] = text.split(/[:：](.*)/s);
    return { type: "secret", text: secret, clue };
  }
  if (phase === "playing") return { type: "guess", text };
  const answer = text.toLowerCase().normalize();
  if ([TYPED["play-again"], ...says.yes].includes(answer)) return { type: "play-again" };
  if ([TYPED.stop, ...says.no].includes(answer)) return { type: "stop" };
  if (answer === "r" || answer === "s") return { type: answer === "r" ? "review" : "share" };
  return answer.startsWith("/") ? "unknown-command" : "bad-answer";
}
