import { keysFor, layOutKeys, lettersOfList } from "../engine/keyboard.ts";
import type { MarkedLetter } from "../engine/shapes.ts";
import { languageOf } from "../words/language.ts";
import { scriptOf } from "../words/scripts.ts";
import type { CheckedOptions } from "./checked-options.ts";
import type { SeriesSnapshot } from "./snapshot.ts";

/** The on-screen keyboard of a series. A front end asks for it at every frame, and a list may have thousands of letters. */
export class SeriesKeyboard {
  readonly #options: CheckedOptions;
  #layout: { readonly name: string; readonly rows: string[][] } | undefined;
  #marked: { readonly snapshot: SeriesSnapshot<string>; readonly rows: MarkedLetter[][] } | undefined;

  constructor(options: CheckedOptions) {
    this.#options = options;
  }

  /** A secret that a person chose may be in another script than the list. */
  rowsFor(snapshot: SeriesSnapshot<string>, secret: string | undefined): MarkedLetter[][] {
    if (this.#marked?.snapshot === snapshot) return this.#marked.rows;
    const { words, keyboard } = this.#options;
    const { round } = snapshot;
    const language = round ? languageOf(round.view) : this.#options.language;
    const script = secret === undefined ? undefined : scriptOf(secret);
    const name = `${script} ${language.rules.syllableKeys}`;
    if (this.#layout?.name !== name) {
      this.#layout = { name, rows: layOutKeys(lettersOfList(words, language), language, { script, keyboard }) };
    }
    const rows = keysFor(round?.drawing, this.#layout.rows, words, language);
    this.#marked = { snapshot, rows };
    return rows;
  }
}
