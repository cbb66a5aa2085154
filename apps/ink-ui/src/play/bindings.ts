// Which key does what in a series, and the footer's account of that.
import type { Action, SeriesSnapshot } from "@wordgames/core";
import type { KeyHint } from "../components/key-hints.tsx";
import { isCommand, isTyping, wordOf } from "../input/entry.ts";
import { type Key, letterOf } from "../input/keys.ts";
import { graphemes } from "../letters.ts";
import type { AppText } from "../text.ts";
import type { PlayAction, PlayState } from "./state.ts";

/** What a key asks for: something of the series, or a change to the screen alone. */
export type Intent =
  | PlayAction
  | { readonly type: "send"; readonly line: string; readonly wasTyped: boolean }
  | { readonly type: "leave" };

/** In play, letters are guesses, so commands have signs. A command with no key here is typed out. */
const SIGNS: Readonly<Record<string, string>> = { "/help": "?", "/hint": "!", "/clue": "#" };
const SHORTCUTS: Readonly<Record<string, string>> = { ...SIGNS, "/review": "r", "/share": "s" };

const keyFor = ({ command }: Action): string => SHORTCUTS[command] ?? command;
const send = (line: string): Intent => ({ type: "send", line, wasTyped: false });

function onEndScreen(key: Key, { shield }: PlayState, { actions }: SeriesSnapshot): Intent | undefined {
  const letter = letterOf(key);
  if (key.name !== "enter" && letter === "") return undefined;
  if (shield && (shield.stopsLetters || key.name === "enter")) return { type: "shield", shield: { ...shield } };
  const action = key.name === "enter" ? actions[0] : actions.find((each) => keyFor(each) === letter);
  if (action !== undefined) return send(action.command);
  // A stray letter shows that the player is still guessing, and the next may be a y or an n.
  return /\p{L}/u.test(letter) ? { type: "shield", shield: { stopsLetters: true } } : undefined;
}

function onLettersBoard(key: Key, text: AppText): Intent | undefined {
  if ((key.name !== "text" && key.name !== "paste") || key.text.trim() === "") return undefined;
  const guess = key.text.trim();
  const isOneLetter = graphemes(guess.slice(0, 100)).length === 1;
  return isOneLetter ? send(guess) : { type: "note", note: { tone: "warning", text: text.play.pasteNotGuessed } };
}

export function intentOf(key: Key, state: PlayState, snapshot: SeriesSnapshot, text: AppText): Intent | undefined {
  const { entry } = state;
  const { phase, round } = snapshot;
  const edit: Intent = { type: "edit", key };
  if (key.name === "escape")
    return entry.strokes.length > 0 ? { type: "edit", key: { name: "clear" } } : { type: "leave" };
  if (key.name === "tab") return round && { type: "show", overlay: { kind: "details" } };
  // An empty name is the series' to refuse. An empty row is only a spare Enter.
  if (key.name === "enter" && (isTyping(entry) || round === undefined)) {
    return { type: "send", line: wordOf(entry), wasTyped: true };
  }
  if (isTyping(entry) ? isCommand(entry) : "text" in key && key.text.startsWith("/")) return edit;
  const command = Object.keys(SIGNS).find((each) => SIGNS[each] === letterOf(key));
  if (command !== undefined && (phase === "playing" || command === "/help")) return send(command);
  if (phase === "result") return onEndScreen(key, state, snapshot);
  return round?.board.shape === "letters" ? onLettersBoard(key, text) : edit;
}

/** The keys that work now, the most needed first. */
export function hintsOf(
  { entry, shield }: PlayState,
  snapshot: SeriesSnapshot,
  text: AppText,
  exit: string,
): KeyHint[] {
  const { phase, actions } = snapshot;
  const { keys, does } = text;
  const onEscape: KeyHint = [keys.escape, entry.strokes.length > 0 ? does.clear : exit];
  if (isTyping(entry)) {
    const isGuess = phase === "playing" && !isCommand(entry);
    return [[keys.enter, isGuess ? does.guess : does.send], onEscape, [keys.backspace, does.erase]];
  }
  if (shield?.stopsLetters) return [onEscape];
  const offered = actions.map((action): KeyHint => [keyFor(action), action.label]);
  if (phase === "result") return offered;
  if (phase === "playing") return offered.toSpliced(1, 0, onEscape);
  return [[keys.enter, does.send], ...offered.filter(([key]) => key.length === 1), onEscape];
}
