import { isBegun, type StoredRecord } from "@wordgames/core/records";
import type { WordGameEventMap } from "./word-game.d.ts";

export function send<Name extends keyof WordGameEventMap>(
  element: EventTarget,
  name: Name,
  detail: WordGameEventMap[Name]["detail"],
): void {
  // A listener may change or remove the element, so the move is finished first.
  queueMicrotask(() => element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
}

/** A game begins and ends once in the store, however many tabs and reloads show it, so its events come from there. */
export function tellOfSave(element: EventTarget, record: StoredRecord, before: StoredRecord | undefined): void {
  const { game, daily, assisted, result } = record;
  const which = { game: game.game, daily };
  // The next word of a list counts as begun when it is dealt, which is too early here.
  const hasMoved = (each: StoredRecord): boolean => isBegun({ ...each, spelling: undefined });
  if (hasMoved(record) && !(before && hasMoved(before))) send(element, "wordgame-start", which);
  if (result === undefined) return;
  const { status, secret, score, guesses = game.moves.length } = result;
  send(element, "wordgame-end", { ...which, status, secret, guesses, assisted, score });
}
