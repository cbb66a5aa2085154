import { type Language, reveals } from "../words/language.ts";
import { type Script, scriptOf } from "../words/scripts.ts";
import { isSeparator } from "../words/word-entry.ts";
import type { Board, Mark, MarkedLetter } from "./snapshot.ts";

const ROWS: Readonly<Record<Script, readonly string[]>> = {
  latin: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  cyrillic: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  greek: ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
  other: [],
};

/** What a language adds to its script's rows. A language that is not here still gets every letter of the list. */
const OWN_LETTERS: Readonly<Record<string, string>> = {
  az: "çəğıöşü",
  be: "іў",
  cs: "čřšž",
  da: "æøå",
  de: "ß",
  eo: "ĉĝĥĵŝŭ",
  es: "ñ",
  et: "šžõäöü",
  fi: "åäö",
  fo: "ðæø",
  hr: "čćđšž",
  hu: "öü",
  is: "áðéíóúýþæö",
  lt: "čšž",
  lv: "čģķļņšž",
  mk: "ѓѕјљњќџ",
  nb: "æøå",
  nn: "æøå",
  no: "æøå",
  pl: "ąćęłńóśźż",
  ro: "ăâîșț",
  ru: "й",
  sk: "äčôřšž",
  sl: "čšž",
  sr: "ђјљњћџ",
  sv: "åäö",
  tr: "çğıöşü",
  uk: "ґєії",
  vi: "ăâđêôơư",
};

const EXTRA_ROW_LENGTH = 11;
const BEST_MARK_FIRST: readonly Mark[] = ["right", "elsewhere", "absent", "miss"];

/** Every distinct letter of a list. */
export function lettersOf(words: readonly string[], language: Language): string[] {
  // Plain words add nothing to the Latin rows, and a list may have hundreds of thousands of them.
  const unusual = words.filter((word) => /[^a-z '-]/.test(word));
  const letters = new Set(unusual.length < words.length ? ["a"] : []);
  for (const word of unusual) for (const letter of language.split(word)) letters.add(letter);
  return [...letters].filter((letter) => !isSeparator(letter));
}

/** Whole alphabets and then any other letters, so that which keys there are says nothing of the secret. */
export function layOutKeys(letters: readonly string[], secret: string, language: Language): string[][] {
  const scripts = new Set([...letters, secret].map(scriptOf));
  const own = [...(OWN_LETTERS[language.tag.split("-")[0] ?? ""] ?? "")].filter((key) => scripts.has(scriptOf(key)));
  const placed = new Set<string>();
  const isNew = (letter: string): boolean => {
    const keys = language.keysFor(letter);
    if (keys.some((key) => placed.has(key))) return false;
    placed.add(language.keyOf(letter));
    return true;
  };
  const rows = Object.entries(ROWS)
    .flatMap(([script, keys]) => (scripts.has(script as Script) ? keys : []))
    .map((row) => [...row].filter(isNew));
  const extra = [...own, ...letters.toSorted()].filter(isNew);
  for (let at = 0; at < extra.length; at += EXTRA_ROW_LENGTH) rows.push(extra.slice(at, at + EXTRA_ROW_LENGTH));
  return rows;
}

export function markKeys(rows: readonly string[][], board: Board | undefined, language: Language): MarkedLetter[][] {
  const played = board === undefined ? [] : board.shape === "grid" ? board.rows.flat() : board.tried;
  const markOf = (key: string): Mark => {
    const same = played.filter(({ letter, mark }) =>
      // A right tile has the secret's own letter, which this key may have stood in for.
      mark === "right" ? reveals(key, letter, language) : language.keyOf(letter) === language.keyOf(key),
    );
    return BEST_MARK_FIRST.find((mark) => same.some((tile) => tile.mark === mark)) ?? "untried";
  };
  return rows.map((row) => row.map((letter) => ({ letter, mark: markOf(letter) })));
}
