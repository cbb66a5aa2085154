import type { DailyGame, DailyWords, Entry, LanguageWords, Level, Theme } from "./language-words.ts";
import { lines, parseEntries } from "./lines.ts";

/** A language as its folder holds it: each list is the text of a file. */
export interface LanguageFiles extends Pick<LanguageWords, "lang" | "name" | "ownLetters" | "keyboard"> {
  /** Each answer is in the file of the lowest level that has it. */
  readonly definitions: Readonly<Record<Level, string>>;
  readonly themes: readonly { readonly name: string; readonly title: string; readonly words: string }[];
  readonly schedules: Readonly<Record<DailyGame, string>>;
  readonly dictionaries: Readonly<Record<number, () => Promise<{ default: string }>>>;
}

export function fromFiles({ definitions, themes, schedules, dictionaries, ...facts }: LanguageFiles): LanguageWords {
  const easy = lazyList(() => parseEntries(definitions.easy));
  const normal = lazyList(() => [...easy(), ...parseEntries(definitions.normal)]);
  const dictionaryOf = new Map<number, readonly string[]>();
  return {
    ...facts,
    answers: withGetters({ easy, normal }),
    themes: themes.map(({ name, title, words }): Theme => {
      const entries = lazyList(() => lines(words).map((word) => entryOf(word, normal())));
      return {
        name,
        title,
        get words() {
          return entries();
        },
      };
    }),
    schedules: withGetters({
      hangman: lazyList(() => parseSchedule(schedules.hangman)),
      guess: lazyList(() => parseSchedule(schedules.guess)),
      learndle: lazyList(() => parseSchedule(schedules.learndle)),
      tiles: lazyList(() => parseSchedule(schedules.tiles)),
    }),
    async loadDictionary(length) {
      const file = await dictionaries[length]?.();
      if (file === undefined) return [];
      const words = dictionaryOf.get(length) ?? Object.freeze(lines(file.default));
      dictionaryOf.set(length, words);
      return words;
    },
  };
}

function entryOf(word: string, answers: readonly Entry[]): Entry {
  const entry = answers.find((answer) => answer.word === word);
  if (entry === undefined) throw new RangeError(`The theme word "${word}" has no definition.`);
  return entry;
}

/** A line a day: the secret, then Learndle's bank. */
function parseSchedule(text: string): DailyWords[] {
  return lines(text).map((line) => {
    const [secret, ...bank] = line.split(" ") as [string, ...string[]];
    return Object.freeze(bank.length > 0 ? { secret, bank: Object.freeze(bank) } : { secret });
  });
}

function lazyList<Item>(make: () => Item[]): () => readonly Item[] {
  let list: readonly Item[] | undefined;
  return () => (list ??= Object.freeze(make()));
}

function withGetters<Key extends string, Value>(getters: Record<Key, () => Value>): Readonly<Record<Key, Value>> {
  const object = {} as Record<Key, Value>;
  for (const key in getters) Object.defineProperty(object, key, { get: getters[key], enumerable: true });
  return object;
}
