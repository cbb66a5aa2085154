// Shares the focus and the keys with the rest of a page.
import { Keys } from "../keys.ts";

const ARRIVALS = ["focusin", "pointerdown"];

/** A page would take a letter that is typed in the game for one of its own shortcuts, or for an edit of its form. */
function keepInside(event: Event): void {
  const { key = "", ctrlKey, metaKey, altKey } = event as Partial<KeyboardEvent>;
  if (!ctrlKey && !metaKey && !altKey && !/^(Tab|Escape|F\d+)$/.test(key)) event.stopPropagation();
}

export class Focus {
  readonly keys: Keys;
  readonly #root: ShadowRoot;
  /** A field that goes away at the end of a game leaves the focus on nothing, though the player has not left. */
  #wasLastUsed = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.keys = new Keys(root, () => this.#isInUse());
    for (const type of ARRIVALS) root.addEventListener(type, () => (this.#wasLastUsed = true), true);
    for (const type of ["keydown", "keypress", "keyup", "beforeinput", "input"])
      root.addEventListener(type, keepInside);
    // A key on the screen takes no focus, so the next typed letter would go wherever the player was before.
    root.addEventListener("mousedown", () => root.activeElement ?? this.#focusFrame());
  }

  /** Notices the player going elsewhere on the page, until the result is called. */
  watch(): () => void {
    const leave = (): unknown => (this.#wasLastUsed = false);
    for (const type of ARRIVALS) document.addEventListener(type, leave, true);
    return () => {
      leave();
      for (const type of ARRIVALS) document.removeEventListener(type, leave, true);
    };
  }

  /** If the game is yet to be drawn, it takes the keys when it is. */
  take(): void {
    this.#wasLastUsed = true;
    this.#focusFrame();
    this.keys.returnToGame();
  }

  #focusFrame(): void {
    this.#root.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
  }

  #isInUse(): boolean {
    return this.#root.activeElement !== null || (this.#wasLastUsed && document.activeElement === document.body);
  }
}
