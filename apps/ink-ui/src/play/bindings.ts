// Which key does what in a series, and the footer's account of that.
import type { Snapshot } from "@wordgames/application";
import { type SquareBoard, squareBoardOf } from "@wordgames/application/grids/squares";
import type { Action, ActionType, Command } from "@wordgames/core";
import type { InkTexts } from "@wordgames/languages/en/texts/ink-ui";
import { VOICE_COMMANDS } from "@wordgames/node";
import type { KeyHint } from "../components/key-hints.tsx";
import { edited, isCommand, isTyping, NO_ENTRY, wordOf } from "../input/entry.ts";
import { type Key, letterOf } from "../input/keys.ts";
import { graphemes } from "../letters.ts";
import { SIGNS } from "./signs.ts";
import { type GridChange, stepOf } from "./squares/board.ts";
import { onCrossword } from "./squares/crossword-keys.ts";
import { onSearch } from "./squares/search-keys.ts";
import type { PlayState } from "./state.ts";

/** What a key asks for: something of the series, or a change to the screen alone. */
type Intent = { readonly command: Command } | { readonly line: string } | GridChange | Partial<PlayState>;

export const isMove = (intent: Intent): boolean => "line" in intent || ("moves" in intent && intent.moves.length > 0);

const SOLVE_SIGN = "=";
const VOICE_SIGNS: Readonly<Record<string, string>> = { [VOICE_COMMANDS.usual]: "+", [VOICE_COMMANDS.slow]: "<" };
const SHORTCUTS: Readonly<Partial<Record<ActionType, string>>> = { ...SIGNS, review: "r" };

const keyFor = ({ type, command }: Action, { keys }: InkTexts): string =>
  type === "share" ? keys.share : ((type && SHORTCUTS[type]) ?? command);
const ask = (command: Command): Intent => ({ command });

function onSolveField(key: Key, { entry }: PlayState): Intent | undefined {
  if (key.name === "escape" || (key.name === "backspace" && entry.strokes.length === 0))
    return { entry: NO_ENTRY, isSolving: false };
  if (key.name !== "enter") return { entry: edited(entry, key) };
  return isTyping(entry) ? ask({ type: "solve", text: wordOf(entry) }) : undefined;
}

function onEndScreen(key: Key, { shield }: PlayState, { actions, next }: Snapshot, text: InkTexts): Intent | undefined {
  const letter = letterOf(key);
  if (key.name !== "enter" && letter === "") return undefined;
  if (shield && (shield.stopsLetters || key.name === "enter")) return { shield: { ...shield } };
  if (key.name === "enter" && next) return { line: "" };
  const action = key.name === "enter" ? actions[0] : actions.find((each) => keyFor(each, text) === letter);
  if (action?.type) return ask({ type: action.type });
  // A stray letter shows that the player is still guessing, and the next may be a y or an n.
  return /\p{L}/u.test(letter) ? { shield: { stopsLetters: true } } : undefined;
}

function onLettersBoard(key: Key, text: InkTexts): Intent | undefined {
  if ((key.name !== "text" && key.name !== "paste") || key.text.trim() === "") return undefined;
  const guess = key.text.trim();
  const isOneLetter = graphemes(guess.slice(0, 100)).length === 1;
  return isOneLetter
    ? ask({ type: "guess", text: guess })
    : { notes: [{ tone: "warning", text: text.play.pasteNotGuessed }] };
}

/** Undefined for a key that does in a grid what it does in any game. */
function onGrid(
  key: Key,
  board: SquareBoard,
  state: PlayState,
  { phase }: Snapshot,
  text: InkTexts,
): Intent | undefined {
  const letter = letterOf(key);
  const isTaken = isTyping(state.entry) && (isCommand(state.entry) || !stepOf(key));
  if (isTaken || letter === SIGNS.help || ("text" in key && key.text.startsWith("/"))) return undefined;
  if (letter === SIGNS.clue) return { overlay: { kind: "details" } };
  if (phase !== "playing" && !stepOf(key)) return undefined;
  const change = board.shape === "search" ? onSearch(key, board, state.place) : onCrossword(key, board, state.place);
  if (change === undefined || "moves" in change) return change;
  return { notes: [{ tone: "warning", text: text.play.pastTheEnd(change.excess) }] };
}

export function intentOf(key: Key, state: PlayState, snapshot: Snapshot, text: InkTexts): Intent | undefined {
  const { entry } = state;
  const { phase, round } = snapshot;
  const edit: Intent = { entry: edited(entry, key) };
  if (state.isSolving) return onSolveField(key, state);
  const grid = squareBoardOf(round);
  const inGrid = grid && onGrid(key, grid, state, snapshot, text);
  if (inGrid) return inGrid;
  if (key.name === "escape") return entry.strokes.length > 0 ? edit : ask({ type: "stop" });
  if (key.name === "tab") return round && { overlay: { kind: "details" } };
  // An empty name is the series' to refuse. An empty row is only a spare Enter.
  if (key.name === "enter" && (isTyping(entry) || round === undefined)) return { line: wordOf(entry) };
  if (isTyping(entry) ? isCommand(entry) : "text" in key && key.text.startsWith("/")) return edit;
  const type = (["help", "hint", "clue"] as const).find((each) => SIGNS[each] === letterOf(key));
  if (type !== undefined && (phase === "playing" || type === "help")) return ask({ type });
  const spoken = snapshot.actions.find(({ command }) => VOICE_SIGNS[command] === letterOf(key));
  if (spoken) return { line: spoken.command };
  if (round?.canSolve && letterOf(key) === SOLVE_SIGN) return { entry: NO_ENTRY, isSolving: true };
  if (round?.preview !== undefined) return key.name === "enter" ? ask({ type: "ready" }) : undefined;
  if (phase === "result") return onEndScreen(key, state, snapshot, text);
  return round?.board.shape === "letters" ? onLettersBoard(key, text) : edit;
}

/** The keys that work now, the most needed first. */
export function hintsOf(
  { entry, shield, isSolving }: PlayState,
  snapshot: Snapshot,
  text: InkTexts,
  exit: string,
): KeyHint[] {
  const { phase, round, next } = snapshot;
  const { keys, does } = text;
  const actions = snapshot.actions.filter(({ command }) => VOICE_SIGNS[command] === undefined);
  const voice = snapshot.actions.flatMap(({ command, label }): KeyHint[] =>
    VOICE_SIGNS[command] ? [[VOICE_SIGNS[command], label]] : [],
  );
  const onEscape: KeyHint = [keys.escape, entry.strokes.length > 0 ? does.clear : exit];
  if (isSolving)
    return [
      [keys.enter, does.solve],
      [keys.escape, does.back],
    ];
  if (isTyping(entry)) {
    const isGuess = phase === "playing" && !isCommand(entry);
    return [
      [keys.enter, isGuess ? does.guess : does.send],
      onEscape,
      [keys.backspace, does.erase],
      ...(isGuess ? voice : []),
    ];
  }
  if (shield?.stopsLetters) return [onEscape];
  if (round?.preview !== undefined) return [[keys.enter, does.ready], onEscape, ...voice];
  const hasNextWord = round?.list !== undefined && round.list.word < round.list.size;
  const offered = actions.map(
    (action): KeyHint => [
      keyFor(action, text),
      hasNextWord && action.type === "play-again" ? does.nextWord : action.label,
    ],
  );
  if (next) return [[keys.enter, next.label], ...offered.slice(Number(next.replacesPlayAgain ?? false))];
  if (phase === "result") return offered;
  const solving: KeyHint[] = round?.canSolve ? [[SOLVE_SIGN, does.solve]] : [];
  // A narrow window has room for only the first few, and the way out must be among them.
  if (phase === "playing" && voice.length > 0) return [...voice.toSpliced(1, 0, onEscape), ...offered];
  if (phase === "playing") return offered.toSpliced(1, 0, onEscape, ...solving);
  return [[keys.enter, does.send], ...offered.filter(([key]) => key.length === 1), onEscape];
}
