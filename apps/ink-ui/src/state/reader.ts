import type { Page } from "@wordgames/core";
import type { Key } from "../terminal/keys.ts";
import type { App } from "./app.ts";
import { Scroll } from "./scroll.ts";

/** A page on its own, outside any series. */
export class Reader {
  readonly kind = "reader";
  readonly page: Page;
  readonly scroll: Scroll = new Scroll();
  readonly #app: App;

  constructor(app: App, page: Page) {
    this.#app = app;
    this.page = page;
  }

  press(key: Key): void {
    if (key.name === "enter") this.#app.back();
    else this.scroll.press(key);
  }
}
