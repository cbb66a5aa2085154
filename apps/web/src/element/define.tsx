// The custom element: its attributes, its properties and its life on a page.
import { render } from "preact";
import { ignoreSecondTaps } from "../second-taps.ts";
import { unlockOnFirstGesture } from "../voice/unlock.ts";
import { attributeOf, OPTION_NAMES, type OptionName, propertyFrom } from "./attributes.ts";
import styles from "./element.css?inline";
import { Focus } from "./focus.ts";
import { View } from "./view.tsx";

/** The class is made in here because a server has no `HTMLElement`. */
export function defineElement(tag: string): void {
  // Unlike a style element, this is allowed under a strict Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class WordGame extends HTMLElement {
    static observedAttributes = OPTION_NAMES.map(attributeOf);

    static {
      for (const name of OPTION_NAMES.filter((each) => !(each in HTMLElement.prototype))) {
        Object.defineProperty(WordGame.prototype, name, {
          get(this: WordGame) {
            return this.#get(name);
          },
          set(this: WordGame, value: unknown) {
            this.#set(name, value);
          },
        });
      }
    }

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #focus = new Focus(this.#root);
    /** The values that no attribute can hold, such as a game's definition, by attribute. */
    readonly #objects = new Map<string, object>();
    #stopWatching: (() => void) | undefined;
    #isDue = false;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      ignoreSecondTaps(this.#root);
      unlockOnFirstGesture(this.#root);
    }

    connectedCallback(): void {
      // A property that was set before this script ran hides the one of the class.
      for (const name of OPTION_NAMES.filter((each) => Object.hasOwn(this, each))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        this.#set(name, value);
      }
      this.#stopWatching ??= this.#focus.watch();
      this.#update();
    }

    disconnectedCallback(): void {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      render(null, this.#root);
    }

    attributeChangedCallback(attribute: string): void {
      this.#objects.delete(attribute);
      this.#update();
    }

    override focus(options?: FocusOptions): void {
      this.#focus.take();
      if (!options?.preventScroll) this.scrollIntoView({ block: "nearest" });
    }

    #get(name: OptionName): unknown {
      return this.#objects.get(attributeOf(name)) ?? propertyFrom(name, this.getAttribute(attributeOf(name)));
    }

    #set(name: OptionName, value: unknown): void {
      const attribute = attributeOf(name);
      this.#objects.delete(attribute);
      if (value && typeof value === "object") this.#objects.set(attribute, value);
      else if ((value ?? false) === false) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true ? "" : String(value));
      this.#update();
    }

    /** Changes that are made together open one game. */
    #update(): void {
      if (this.#isDue) return;
      this.#isDue = true;
      queueMicrotask(() => {
        this.#isDue = false;
        if (this.isConnected) this.#draw();
      });
    }

    #draw(): void {
      // A later script may yet give it a game.
      if (this.#get("game") === undefined && document.readyState !== "complete") {
        addEventListener("load", () => this.#update(), { once: true });
        return;
      }
      const options = Object.fromEntries(OPTION_NAMES.map((name) => [name, this.#get(name)]));
      render(<View element={this} options={options} keys={this.#focus.keys} />, this.#root);
    }
  }

  customElements.define(tag, WordGame);
}
