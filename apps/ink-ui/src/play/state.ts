// What is only on the screen during a series: the typing, an open page, the animation. The series has the rest.
import type { Snapshot } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Message } from "@wordgames/core";
import { type Entry, isCommand, NO_ENTRY } from "../input/entry.ts";
import type { Place } from "./squares/board.ts";
import { FIRST_SQUARE, newHint } from "./squares/search-keys.ts";

/** Something to read over the game: the snapshot's page, or all that the game's own screen may have had no room for. */
type Overlay = { readonly kind: "details" } | { readonly kind: "page" };

export interface PlayState {
  readonly entry: Entry;
  /** Whether the entry is a try at the whole word, in a game of letters. */
  readonly isSolving?: boolean;
  readonly place: Place;
  /** The app's own messages, shown until the next move. */
  readonly notes: readonly Message[];
  readonly overlay?: Overlay;
  /** The answer to the guess whose tiles are turning. */
  readonly revealing?: Snapshot;
  /** Keys that the end screen ignores until the player has stopped typing. Each new object starts the wait again. */
  readonly shield?: { readonly stopsLetters: boolean };
}

function entryAfter(entry: Entry, { phase, error }: Snapshot, wasTyped: boolean): Entry {
  if (!wasTyped) return phase === "result" ? NO_ENTRY : entry;
  const stays = error !== undefined && phase !== "secret" && !isCommand(entry);
  return stays ? { ...entry, isRefused: true } : NO_ENTRY;
}

function showsMore({ round: before }: Snapshot, { round: after }: Snapshot): boolean {
  if (before === undefined || before.number !== after?.number || squareBoardOf(after)) return false;
  const [was, is] = [before.view, after.view];
  return after.board.shape === "grid" ? is.guesses.length > was.guesses.length : is.display !== was.display;
}

function placeAfter(place: Place, before: Snapshot, after: Snapshot): Place {
  if (before.phase !== after.phase) return {};
  const [was, is] = [before.round?.drawing, after.round?.drawing];
  if (was?.shape !== "search" || is?.shape !== "search" || after.phase !== "playing") return place;
  const hint = newHint(was, is);
  return hint ? { square: hint } : { square: FIRST_SQUARE, ...place };
}

/** The screen once the series has answered. `wasTyped` tells that the entry was sent, and not one key. */
export function afterAnswer(state: PlayState, before: Snapshot, after: Snapshot, wasTyped: boolean): PlayState {
  const hasJustEnded = before.phase === "playing" && after.phase === "result";
  return {
    entry: entryAfter(state.entry, after, wasTyped),
    isSolving: state.isSolving && after.phase === "playing" && (!wasTyped || after.error !== undefined),
    place: placeAfter(state.place, before, after),
    notes: after.page ? state.notes : [],
    overlay: after.page && { kind: "page" },
    revealing: showsMore(before, after) ? after : undefined,
    shield: hasJustEnded ? { stopsLetters: !wasTyped } : undefined,
  };
}
