import { countGraphemes, splitGraphemes } from "./graphemes.ts";
import { firstKeyOf, hasSyllables } from "./syllables.ts";

/** Options for anything that reads letters. */
export interface LanguageOptions {
  /** A language tag such as `fr`. It decides which letters are the same, and how case changes. English by default. */
  readonly lang?: string;
  /**
   * A fixed rule for accents, in place of the language's own: these letters are distinct, as `äöü` may be in German, and
   * any other is the same with or without its accent.
   */
  readonly ownLetters?: string;
}

/** Options for a word that is guessed a letter at a time. */
export interface LetterRules extends LanguageOptions {
  /**
   * Where a grapheme is a syllable, as in Hindi and Korean, whether one key reveals every syllable built on it. It does
   * unless this is false. A saved game that does not say so was played by whole syllables.
   */
  readonly syllableKeys?: boolean;
}

/** A word or a guess, one item for each letter. */
export type Letters = readonly string[];

/** How one language spells: what a letter is, how case changes, and which letters count as the same. */
export interface Language {
  /** Its tag, in the standard form. */
  readonly tag: string;
  /** The options that recreate this language, for saving with a game. It is empty for English. */
  readonly rules: LetterRules;
  /** Composed and in lower case. */
  lower(text: string): string;
  /** One item for each grapheme. */
  split(text: string): string[];
  /** How many graphemes there are: `split(text).length`, but quick enough for every word of a large list. */
  count(text: string): number;
  /** One value for all lower-case letters that are the same in this language: `e` for `é` in French. */
  keyOf(letter: string): string;
  /** The keys that reveal a letter of a secret: its own first, then any stand-ins, as `o` and `e` for `œ`. */
  keysFor(letter: string): readonly string[];
}

export const DEFAULT_LANGUAGE = "en";

/** Letters that most keyboards lack: the keys that stand in for each, and the languages that have the letter itself. */
const STAND_INS: Readonly<Record<string, readonly [keys: string, ...native: string[]]>> = {
  œ: ["oe"],
  æ: ["ae", "da", "nb", "nn", "no", "is", "fo", "sv", "fi"],
  ß: ["s", "de"],
  ĳ: ["ij"],
  ı: ["i", "tr", "az"],
  þ: ["th", "is"],
};

const languages = new Map<string, Language>();

/**
 * The rules of spelling of a language. Throws a RangeError for a malformed tag.
 * @example
 * languageFor("fr").keyOf("é"); // "e"
 */
export function languageFor(tag: string = DEFAULT_LANGUAGE, { ownLetters, syllableKeys }: LetterRules = {}): Language {
  const name = `${tag} ${ownLetters} ${syllableKeys}`;
  const language = languages.get(name) ?? makeLanguage(canonicalTag(tag), { ownLetters, syllableKeys });
  languages.set(name, language);
  return language;
}

/** The language of some options, a setup or a view. */
export function languageOf(rules: LetterRules): Language {
  return languageFor(rules.lang, rules);
}

/** A tag without its region: `pt` for `pt-BR`. */
export function baseLanguage(tag: string = DEFAULT_LANGUAGE): string {
  return tag.toLowerCase().replace(/[-_].*/, "");
}

function canonicalTag(tag: string): string {
  if (tag === DEFAULT_LANGUAGE) return tag;
  try {
    // Word files and operating systems write pt_BR for pt-BR.
    const { baseName, language } = new Intl.Locale(tag.replaceAll("_", "-"));
    // "French" has the form of a tag, but names no language.
    if (language.length <= 3) return baseName;
  } catch {
    // A malformed tag gets the same error, below.
  }
  throw new RangeError("A language is named by a tag such as en, fr or pt-BR.");
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").normalize();
}

function makeLanguage(tag: string, { ownLetters, syllableKeys }: LetterRules): Language {
  const base = baseLanguage(tag);
  const findKey =
    ownLetters === undefined
      ? makeKeyFinder(tag)
      : (letter: string) => (ownLetters.includes(letter) ? letter : withoutAccents(letter));
  const known = new Map<string, readonly [string, ...string[]]>();

  function keysFor(letter: string): readonly [string, ...string[]] {
    let keys = known.get(letter);
    if (keys === undefined) {
      const [standIns = "", ...native] = STAND_INS[letter] ?? [];
      // English needs no collator for ASCII, and making one costs more than the rest of start-up.
      const key = base === "en" && letter.length === 1 && letter < "\u0080" ? letter : findKey(letter);
      const firstKey = syllableKeys ? findKey(firstKeyOf(letter)) : key;
      keys = [key, ...(native.includes(base) ? "" : standIns), ...(firstKey === key ? [] : [firstKey])];
      known.set(letter, keys);
    }
    return keys;
  }

  return {
    tag,
    rules: {
      ...(tag !== DEFAULT_LANGUAGE && { lang: tag }),
      ...(ownLetters !== undefined && { ownLetters }),
      ...(syllableKeys && { syllableKeys }),
    },
    lower: (text) => (base === "en" ? text.toLowerCase() : text.toLocaleLowerCase(tag)).normalize(),
    split: splitGraphemes,
    count: countGraphemes,
    keyOf: (letter) => keysFor(letter)[0],
    keysFor,
  };
}

/**
 * Maps letters that the language treats as equal to one key. The first of them to be looked up becomes the key, so
 * unaccented letters are looked up first.
 */
function makeKeyFinder(tag: string): (letter: string) => string {
  const sorted: string[] = [];
  let collator: Intl.Collator | undefined;

  function find(letter: string, { compare }: Intl.Collator): string {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const key = sorted[middle] as string;
      const order = compare(letter, key);
      if (order === 0) return key;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, letter);
    return letter;
  }

  return (letter) => {
    if (collator === undefined) {
      // With English as the second locale, an unknown language does not fall back to the machine's own.
      collator = new Intl.Collator([tag, DEFAULT_LANGUAGE], { sensitivity: "base" });
      for (const plain of "abcdefghijklmnopqrstuvwxyzσ") find(plain, collator);
    }
    find(withoutAccents(letter), collator);
    return find(letter, collator);
  };
}

/** The language in which a word is guessed a letter at a time. */
export function languageOfLetterGame(word: string, options: LetterRules): Language {
  const syllableKeys = options.syllableKeys !== false && hasSyllables(word);
  return languageFor(options.lang, { ...options, syllableKeys });
}

/** Whether typing `guessed` finds the secret's letter `actual`. */
export function reveals(guessed: string, actual: string, language: Language): boolean {
  return guessed === actual || language.keysFor(actual).includes(language.keyOf(guessed));
}

/** Whether the letters typed spell a word, position by position. */
export function spells(typed: readonly string[], word: readonly string[], language: Language): boolean {
  return typed.length === word.length && typed.every((letter, at) => reveals(letter, word[at] as string, language));
}
