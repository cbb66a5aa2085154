// The one form that `words save` and the teacher's screens write. Nothing about it is guessed, or doubted.
import type { WordList } from "@wordgames/core";
import { WordListBuilder } from "@wordgames/core/words/lists";
import { entriesOnly, type Reading } from "./content.ts";

/** One entry of a file as it was read. A word that two groups share has a row in each, with that group's clue. */
export interface ListRow {
  /** The word with its capitals, and then its other spellings. */
  readonly forms: readonly string[];
  readonly clue: string;
  readonly sentence: string;
  readonly group: string;
}

/** The rows that give `found` again, in the order of the file. `groups` are those that were chosen. */
export function rowsOf(reading: Reading, found: WordList, lang: string, groups?: ReadonlySet<string>): ListRow[] {
  const [rows, known] = [new Map<string, ListRow>(), new Set(found.words)];
  const newList = () => new WordListBuilder({ lang, verbatim: reading.isSaved });
  const place = newList();
  const collector = entriesOnly((...entry) => {
    if (groups && !groups.has(place.group)) return;
    const list = newList();
    list.add(...entry);
    const { words, written, clues, sentences, spellings } = list.build();
    // By itself, "NASA" would pass for a list that is all in capitals.
    const capitals = /\p{Ll}/u.test(entry[1]) ? written : found.written;
    const forms = words.filter((word) => known.has(word)).map((word) => capitals?.get(word) ?? word);
    const [clue = "", sentence = ""] = [clues, sentences].map((texts) => texts?.get(words[0] ?? ""));
    for (const some of spellings ? [forms] : forms.map((form) => [form])) {
      const row = { forms: some, clue, sentence, group: place.group };
      if (some.length > 0) rows.set(JSON.stringify(row), row);
    }
  });
  reading.addTo({ ...collector, startGroup: (headings) => place.startGroup(headings) });
  return [...rows.values()];
}
