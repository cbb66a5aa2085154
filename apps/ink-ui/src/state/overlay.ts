import type { Outcome, Page } from "@wordgames/core";
import type { KeyHint } from "../layout/sheet.ts";
import type { Key } from "../terminal/keys.ts";
import { Scroll } from "./scroll.ts";

const BACK: KeyHint = { key: "Esc", label: "back" };

/** What a key did on an overlay. Typing closes it and goes on to the game, so that no key is lost. */
export type OverlayReply = "used" | "close" | "close-and-pass";

/** Something to read over a game: a page of the series, or the details that the game's screen had no room for. */
export class Overlay {
  readonly kind: "rules" | "page" | "details";
  readonly scroll: Scroll = new Scroll();
  page: Page | undefined;
  /** A line about what the last key did. */
  status = "";

  constructor(kind: Overlay["kind"], page?: Page) {
    this.kind = kind;
    this.page = page;
  }

  get keys(): KeyHint[] {
    return [BACK];
  }

  press(key: Key): OverlayReply {
    if (this.scroll.press(key) || key.name === "left" || key.name === "right") return "used";
    return key.name !== "text" || key.text === "?" || key.text === " " ? "close" : "close-and-pass";
  }
}

/** A result to share, which can be copied, and turned to plain text and back. */
export class ShareOverlay extends Overlay {
  readonly #forms: Outcome["share"];
  readonly #copy: (text: string) => void;
  #isPlain: boolean;

  constructor(page: Page, forms: Outcome["share"], isPlain: boolean, copy: (text: string) => void) {
    super("page", page);
    this.#forms = forms;
    this.#isPlain = isPlain;
    this.#copy = copy;
  }

  get lines(): readonly string[] {
    return this.#isPlain ? this.#forms.plain : this.#forms.emoji;
  }

  override get keys(): KeyHint[] {
    return [{ key: "c", label: "copy" }, { key: "p", label: this.#isPlain ? "squares" : "plain text" }, BACK];
  }

  override press(key: Key): OverlayReply {
    const text = key.name === "text" ? key.text.toLowerCase() : "";
    if (text === "c") {
      this.#copy(this.lines.join("\n"));
      // A terminal does not say whether it took the text.
      this.status = "Copied, if your terminal allows it. It is also printed when you leave.";
    } else if (text === "p") {
      this.#isPlain = !this.#isPlain;
      this.page &&= { ...this.page, lines: this.lines };
      this.status = "";
    } else return super.press(key);
    return "used";
  }
}
