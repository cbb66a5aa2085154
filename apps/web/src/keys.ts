import type { RefObject } from "preact";

/** Whether a key is one of typing, wherever the focus is. Space and Enter belong to a button that has the focus. */
function isTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.closest("dialog, input, textarea")) return false;
  // Of the shortcuts, only Paste types. Windows reports AltGr as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return key === "v";
  return key === "Enter" ? !element.closest("a, button") : /^(\S|Backspace|Dead|Process)$/u.test(key);
}

/** While a game is on the screen, one element is where its keys belong: the field to guess in, or the result. */
export class Keys {
  /** Whether the player is at this game, and not at something else on the page. Only then does it move the focus. */
  readonly isInUse: () => boolean;
  readonly #root: EventTarget;
  #taker: RefObject<HTMLElement | null> | undefined;

  /** Only keys that are pressed inside `root` are heard. */
  constructor(root: EventTarget, isInUse: () => boolean = () => true) {
    this.#root = root;
    this.isInUse = isInUse;
  }

  returnToGame(): void {
    const taker = this.isInUse() ? this.#taker?.current : undefined;
    // After a dialog, Chromium may give a field the focus without the caret, and then nothing can be typed in it.
    taker?.blur();
    taker?.focus({ preventScroll: true });
  }

  /** Gives an element the focus now, and when the player types anywhere else, until the result is called. */
  giveTo(element: RefObject<HTMLElement | null>): () => void {
    const takeKey = (event: Event): unknown => isTyping(event as KeyboardEvent) && this.returnToGame();
    this.#taker = element;
    this.returnToGame();
    this.#root.addEventListener("keydown", takeKey);
    return () => {
      if (this.#taker === element) this.#taker = undefined;
      this.#root.removeEventListener("keydown", takeKey);
    };
  }
}
