// WebKit ignores `speak` until it has been called inside a gesture, and a game's first word comes well after its tap.

const GESTURES = ["click", "keydown"] as const;

let isUnlocked = false;

/** Whether the player has yet pressed anything. Until then, most browsers keep a page silent. */
export const hasHadGesture = (): boolean => isUnlocked;

function unlock(event: Event): void {
  // A browser takes neither a shortcut nor a key such as Escape for a gesture.
  const { key = " ", ctrlKey, metaKey } = event as Partial<KeyboardEvent>;
  if (!event.isTrusted || ctrlKey || metaKey || !/^(.|Enter)$/u.test(key)) return;
  for (const type of GESTURES) event.currentTarget?.removeEventListener(type, unlock, true);
  if (isUnlocked) return;
  isUnlocked = true;
  // Firefox, which names no vendor, needs none of this, and on Linux warns of missing speech in games that say nothing.
  if (navigator.vendor) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** Says nothing, inside the first tap or key press: the pupil's Start, or the choice from a menu. */
export function unlockOnFirstGesture(root: EventTarget = window): void {
  for (const type of GESTURES) root.addEventListener(type, unlock, true);
}
