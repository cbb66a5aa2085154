import type { LanguagePack } from "./language-pack.ts";
import { type Entry, lines, parseEntries, parseEntry } from "./lines.ts";

/** A language as its folder holds it: each list is the text of a file. */
export interface LanguageFiles extends Pick<LanguagePack, "lang" | "name" | "ownLetters" | "keyboard" | "schedules"> {
  /** `normal` has the answers that `easy` lacks. */
  readonly definitions: Readonly<Record<"easy" | "normal", string>>;
  /** A paragraph for each theme: `name: Title`, and then its words. */
  readonly themes: string;
  readonly exclusions: string;
  readonly dictionaries: Readonly<Record<number, () => Promise<{ default: string }>>>;
}

type Dictionaries = Readonly<Record<number, () => readonly string[]>>;

/** Each list is parsed when it is first wanted, and frozen because every caller shares it. */
export function fromFiles({
  definitions,
  themes,
  schedules,
  dictionaries,
  exclusions,
  ...facts
}: LanguageFiles): LanguagePack {
  const easy = once(() => byLowerCase(definitions.easy));
  const normal = once(() => new Map([...easy(), ...byLowerCase(definitions.normal)]));
  const answers = {
    easy: once(() => Object.freeze([...easy().keys()])),
    normal: once(() => Object.freeze([...normal().keys()])),
  };

  function entryOf(word: string): Entry {
    const entry = normal().get(word.toLowerCase());
    if (entry === undefined) throw new RangeError(`The theme word "${word}" has no definition.`);
    return entry;
  }

  function themeOf(paragraph: string) {
    const [heading = "", ...members] = lines(paragraph);
    const { word: name, clue: title } = parseEntry(heading);
    return Object.freeze({ name, title, words: Object.freeze(members.map(entryOf)) });
  }

  const words: Omit<LanguagePack, "dictionary" | "withDictionaries"> = {
    ...facts,
    levels: ["easy", "normal"],
    schedules: Object.fromEntries(Object.entries(schedules).map(([game, days]) => [game, days.toLowerCase()])),
    answers(level) {
      if (level !== "easy" && level !== "normal")
        throw new RangeError(`${facts.name} has only the levels easy and normal.`);
      return answers[level]();
    },
    define: (word) => normal().get(word.toLowerCase())?.clue,
    capitals(word) {
      const written = normal().get(word)?.word;
      return written === word ? undefined : written;
    },
    excluded: once(() => Object.freeze(parseEntries(exclusions).map(({ word }) => word))),
    themes: once(() => Object.freeze(themes.split("\n\n").map(themeOf))),
  };

  const packWith = (loaded: Dictionaries): LanguagePack => ({
    ...words,
    dictionary: (length) => loaded[length]?.(),
    async withDictionaries(lengths = Object.keys(dictionaries).map(Number)) {
      const added = lengths.map(async (length) => {
        const file = await dictionaries[length]?.();
        return file ? [[length, once(() => Object.freeze(file.default.trimEnd().split("\n")))]] : [];
      });
      return packWith({ ...Object.fromEntries((await Promise.all(added)).flat()), ...loaded });
    },
  });
  return packWith({});
}

function byLowerCase(definitions: string): Map<string, Entry> {
  return new Map(parseEntries(definitions).map((entry) => [entry.word.toLowerCase(), entry]));
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
