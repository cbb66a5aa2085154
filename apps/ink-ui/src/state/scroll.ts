import type { Key } from "../terminal/keys.ts";

/** How far a long page has been scrolled. */
export class Scroll {
  #offset = 0;
  #limit = Infinity;
  #height = 1;

  get offset(): number {
    return this.#offset;
  }

  /** Takes the measurements of the page as it was last drawn. */
  measured(limit: number, height: number): void {
    [this.#limit, this.#height] = [limit, height];
    this.#offset = Math.min(this.#offset, limit);
  }

  /** Whether the key is one that scrolls. */
  press({ name }: Key): boolean {
    const page = Math.max(1, this.#height - 1);
    const steps = { up: -1, down: 1, "page-up": -page, "page-down": page, home: -this.#offset, end: 1e6 };
    if (!(name in steps)) return false;
    this.#offset = Math.max(0, Math.min(this.#limit, this.#offset + steps[name as keyof typeof steps]));
    return true;
  }
}
