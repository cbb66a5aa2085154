// The sentences are the catalogue's. These put text from a file into them.
import { printable } from "@wordgames/core/words";
import { texts as englishTexts, type WordFileTexts } from "@wordgames/languages/en/texts/word-files";

export function textsOf(options: { readonly texts?: WordFileTexts }): WordFileTexts {
  return options.texts ?? englishTexts;
}

/** Text from the file, short and safe enough to stand in a sentence. */
export function excerpt(text: string): string {
  return printable(text, 40);
}

/** The first few of some items, as "a, b, c and 2 more". */
export function listed(items: readonly string[], says: WordFileTexts, most = 5): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), says.more(items.length - most + 1)] : items;
  return shown.length < 2 ? shown.join("") : says.and(shown.slice(0, -1).join(", "), shown.at(-1) ?? "");
}

export function listNames(names: readonly string[], says: WordFileTexts, most?: number): string {
  return listed(names.map(excerpt).map(says.quoted), says, most);
}
