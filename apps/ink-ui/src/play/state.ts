// What is only on the screen during a series: the typing, an open page, the animation. The series has the rest.
import type { Message, SeriesSnapshot } from "@wordgames/core";
import { type Entry, edited, isCommand, NO_ENTRY } from "../input/entry.ts";
import type { Key } from "../input/keys.ts";

/** Something to read over the game: the snapshot's page, or all that the game's own screen may have had no room for. */
export type Overlay = { readonly kind: "details" } | { readonly kind: "page" };

export interface PlayState {
  readonly entry: Entry;
  /** Whether the entry is a try at the whole word, in a game of letters. */
  readonly isSolving?: boolean;
  /** The app's own messages, shown until the next move. */
  readonly notes: readonly Message[];
  readonly overlay?: Overlay;
  /** The answer to the guess whose tiles are turning. */
  readonly revealing?: SeriesSnapshot<string>;
  /** Keys that the end screen ignores until the player has stopped typing. Each new object starts the wait again. */
  readonly shield?: { readonly stopsLetters: boolean };
}

export type PlayAction =
  | { readonly type: "edit"; readonly key: Key }
  | { readonly type: "note"; readonly note: Message }
  | { readonly type: "show"; readonly overlay: Overlay | undefined }
  | { readonly type: "shield"; readonly shield: PlayState["shield"] }
  | { readonly type: "solving"; readonly isSolving: boolean }
  | { readonly type: "revealed" }
  | {
      readonly type: "answered";
      readonly before: SeriesSnapshot<string>;
      readonly after: SeriesSnapshot<string>;
      /** Whether the line that was sent is the entry, and not one key. */
      readonly wasTyped: boolean;
    };

function entryAfter(entry: Entry, { phase, error }: SeriesSnapshot<string>, wasTyped: boolean): Entry {
  if (!wasTyped) return phase === "result" ? NO_ENTRY : entry;
  const stays = error !== undefined && phase !== "secret" && !isCommand(entry);
  return stays ? { ...entry, isRefused: true } : NO_ENTRY;
}

function showsMore({ round: before }: SeriesSnapshot<string>, { round: after }: SeriesSnapshot<string>): boolean {
  if (before === undefined || before.number !== after?.number) return false;
  const [was, is] = [before.view, after.view];
  return after.board.shape === "grid" ? is.guesses.length > was.guesses.length : is.display !== was.display;
}

export function reducePlay(state: PlayState, action: PlayAction): PlayState {
  switch (action.type) {
    case "edit":
      return { ...state, entry: edited(state.entry, action.key) };
    case "note":
      return { ...state, notes: [action.note] };
    case "show":
      return { ...state, overlay: action.overlay };
    case "shield":
      return { ...state, shield: action.shield };
    case "solving":
      return { ...state, entry: NO_ENTRY, isSolving: action.isSolving };
    case "revealed":
      return { ...state, revealing: undefined };
    case "answered": {
      const { before, after, wasTyped } = action;
      const hasJustEnded = before.phase === "playing" && after.phase === "result";
      return {
        entry: entryAfter(state.entry, after, wasTyped),
        isSolving: state.isSolving && after.phase === "playing" && (!wasTyped || after.error !== undefined),
        notes: after.page ? state.notes : [],
        overlay: after.page && { kind: "page" },
        revealing: showsMore(before, after) ? after : undefined,
        shield: hasJustEnded ? { stopsLetters: !wasTyped } : undefined,
      };
    }
  }
}
