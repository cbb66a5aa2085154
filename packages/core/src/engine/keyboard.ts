import { inRows } from "../words/in-rows.ts";
import { baseLanguage, type Language, reveals } from "../words/language.ts";
import { type Script, scriptOf } from "../words/scripts.ts";
import { firstKeyOf } from "../words/syllables.ts";
import { isSeparator } from "../words/word-entry.ts";
import type { AnyBoard, Mark, MarkedLetter } from "./shapes.ts";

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
export function lettersOfList(words: readonly string[], language: Language): string[] {
  // Plain words add nothing to the Latin rows, and a list may have hundreds of thousands of them.
  const unusual = words.filter((word) => /[^a-z '-]/.test(word));
  const letters = new Set(unusual.length < words.length || words.length === 0 ? ["a"] : []);
  for (const word of unusual) for (const letter of language.split(word)) letters.add(letter);
  return [...letters].filter((letter) => !isSeparator(letter));
}

/** Whole alphabets and then any other letters, so that which keys there are says nothing of the secret. */
export function layOutKeys(
  letters: readonly string[],
  language: Language,
  { script, keyboard }: { readonly script?: Script; readonly keyboard?: readonly string[] },
): string[][] {
  const scripts = new Set([...letters.map(scriptOf), script]);
  const own = [...(OWN_LETTERS[baseLanguage(language.tag)] ?? ""), ...(language.rules.ownLetters ?? "")];
  const placed = new Set<string>();
  const isNew = (letter: string): boolean => {
    if (language.keysFor(letter).some((key) => placed.has(key))) return false;
    placed.add(language.keyOf(letter));
    return true;
  };
  const usualRows = Object.entries(ROWS).flatMap(([name, keys]) => (scripts.has(name as Script) ? keys : []));
  const rows = (keyboard ?? usualRows).map((row) => language.split(row).filter((key) => isNew(key) || keyboard));
  const listed = language.rules.syllableKeys ? letters.map(firstKeyOf) : letters;
  const extra = [...own.filter((key) => scripts.has(scriptOf(key))), ...listed.toSorted()].filter(isNew);
  return [...rows, ...inRows(extra, EXTRA_ROW_LENGTH)];
}

/** The tiles that tell what is known of each letter. A quiz's slips tell nothing of the kind. */
function markedTiles(board: AnyBoard): readonly MarkedLetter[] {
  if (board.shape === "several") return board.boards.flatMap((each) => markedTiles(each.board));
  return board.shape === "letters" ? board.tried : board.shape === "grid" ? board.rows.flat() : [];
}

/** Accents count in a quiz, so every other letter and sign of the list gets a key too. */
function spellingRows(rows: readonly string[][], words: readonly string[], language: Language): string[][] {
  const placed = new Set(rows.flat());
  const signs = new Set(words.filter((word) => /[^a-z]/.test(word)).flatMap(language.split));
  return inRows([...signs].filter((sign) => !placed.has(sign)).sort(), EXTRA_ROW_LENGTH);
}

/** The keys for a board. Each has the best mark that its letter has on any tile. */
export function keysFor(
  board: AnyBoard | undefined,
  letterRows: readonly string[][],
  words: readonly string[],
  language: Language,
): MarkedLetter[][] {
  const rows = board?.shape === "quiz" ? [...letterRows, ...spellingRows(letterRows, words, language)] : letterRows;
  const played = board ? markedTiles(board) : [];
  const markOf = (key: string): Mark => {
    const same = played.filter(({ letter, mark }) =>
      // A right tile has the secret's own letter, which this key may have stood in for.
      mark === "right" ? reveals(key, letter, language) : language.keyOf(letter) === language.keyOf(key),
    );
    return BEST_MARK_FIRST.find((mark) => same.some((tile) => tile.mark === mark)) ?? "untried";
  };
  return rows.map((row) => row.map((letter) => ({ letter, mark: markOf(letter) })));
}
