import { headOf } from "./bytes.ts";
import { Fault } from "./errors.ts";
import { messages } from "./messages.ts";

const WESTERN = "Windows-1252";
const MAC = "Mac Roman";
/** What Windows calls "ANSI" in each language where that is not the Western code page. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  "Windows-874": "th",
  "Windows-1250": "bs cs hr hu pl ro sk sl sq",
  "Windows-1251": "be bg mk ru sr uk",
  "Windows-1253": "el",
  "Windows-1254": "az tr",
  "Windows-1255": "he",
  "Windows-1256": "ar fa ur",
  "Windows-1257": "et lt lv",
  "Windows-1258": "vi",
};
/** The likelier first. These take two bytes for a letter, so bytes in another encoding seldom fit them. */
const EAST_ASIAN: readonly (readonly [lang: RegExp, encodings: readonly string[]])[] = [
  [/^ko\b/, ["CP949"]],
  [/^ja\b/, ["EUC-JP", "Shift-JIS"]],
  [/^zh-(Hant|TW|HK|MO)\b/, ["Big5", "GBK"]],
  [/^zh\b/, ["GBK"]],
];
/** Where TextDecoder knows an encoding by another name. */
const LABELS: Readonly<Record<string, string>> = { [MAC]: "macintosh", CP949: "euc-kr" };
const SAMPLE_BYTES = 16_384;

/** What a word seldom holds, and a wrong code page often gives: a sign among its letters, or a capital after one. */
const ODD_SIGN =
  /(?<=\p{L})[^\p{L}\s -~’‘“”„…–—«»´·°]|[^\p{L}\s -~’‘“”„…–—«»¿¡•´·](?=\p{L})|(?<=\p{L})[„“”‘…](?=\p{L})/gu;
const ODD_LETTER = /(?<=\p{Ll})(?![A-Z])\p{Lu}|(?<=\p{L})(?![A-Z])\p{Lu}(?=\p{Ll})|[ˆˇƒπΩ]|^[Ÿ]/gmu;
/** Mac Roman's ä, ö, é and ú are Š, š, Ž and œ in Windows, in places where words seldom have those. */
const ODD_MAC_VOWEL = /(?<=[a-zA-Z])[šž]|[Šš](?=[fghlmnprs])|Ž(?=[a-z])|œ(?![ui]|so|tu|no)/g;
/** Its ñ, ó and í are dashes and an apostrophe. Spanish and Portuguese have no use for those inside a word, but in d’água. */
const ODD_IN_IBERIA = /(?<=\p{L})(?:[–—]|(?<!\bd)’)(?=\p{L})/gu;
const ODD_DASH = /(?<=[aeiou])–(?=[aeiou])|(?<=[a-z])—(?=[ns]\b)|(?<=[^\Wdjlmnstco])’(?=[an]s?\b)/g;

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  // Unless it streams, Node 20.19 reads Windows-1252 as Latin-1, and loses œ and the curly quotes.
  const decoder = new TextDecoder(LABELS[encoding] ?? encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** UTF-8 that a spreadsheet opened as Windows-1252 and saved again, which makes `KÃ¤se` of `Käse`, as it was at first. */
export function undoSecondEncoding(text: string): string | undefined {
  if (!/Ã[^\0-\x7f]/.test(text.slice(0, SAMPLE_BYTES))) return undefined;
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const page = decodeAs(everyByte, WESTERN);
  // A character that the page lacks gives byte 255, which no UTF-8 holds.
  const bytes = new Uint8Array(text.length).map((_, at) => page.indexOf(text.charAt(at)));
  const first = new TextDecoder().decode(bytes);
  return first.includes("\ufffd") ? undefined : first;
}

/** The part of a file where its encoding first shows. */
export function tellingPart(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 20);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** The encoding of a file that is not Unicode. Throws a Fault where any answer would be a wild guess. */
export function codePageOf(sample: Uint8Array, lang: string): string {
  const asian = EAST_ASIAN.find(([pattern]) => pattern.test(lang))?.[1];
  if (asian) {
    const fitting = asian.find((encoding) => fits(sample, encoding));
    if (fitting === undefined) throw new Fault(messages.wrongEncoding(asian.join(" or ")));
    return fitting;
  }
  const base = lang.split("-")[0] ?? lang;
  const page = Object.keys(CODE_PAGES).find((name) => CODE_PAGES[name]?.split(" ").includes(base));
  if (page !== undefined) return page;

  const [western = 0, mac = 0] = [WESTERN, MAC].map((encoding) => oddities(decodeAs(sample, encoding), base));
  const fewest = Math.min(western, mac);
  const high = sample.filter((byte) => byte > 0x7f).length;
  if (isAnotherScript(sample) || (fewest > 1 && fewest * 3 > high)) throw new Fault(messages.unknownEncoding, "lang");
  return mac < western ? MAC : WESTERN;
}

/** Western words have an accent here and there. Whole words of other bytes are another script. */
export function isAnotherScript(sample: Uint8Array): boolean {
  const text = headOf(sample, SAMPLE_BYTES);
  const high = total(text, /[\x80-\xff]/g);
  // A row of one sign, such as dots or dashes, is no word.
  const inWords = total(text, /(?<![a-z\x80-\xff])(?!([\x80-\xff])\1)[\x80-\xff]{2,}(?![a-z\x80-\xff])/gi);
  if (inWords > 3 && inWords * 2 > high) return true;
  // The second byte of a Japanese letter may be one of ASCII's. One such word may be chance, as "épée" is.
  const japanese = total(decodeAs(sample, "Shift-JIS"), /(?<![a-z])[ぁ-ヿ一-鿿]{2,}(?![a-z])/gi);
  return japanese > 3 && japanese * 3 > high && fits(sample, "Shift-JIS");
}

/** A few damaged letters are allowed for, such as one that the sample cuts in two. */
function fits(sample: Uint8Array, encoding: string): boolean {
  const text = decodeAs(sample, encoding);
  return total(text, /[\ufffd\x80-\x9f]/g) * 10 <= total(text, /[^\0-\x7f]/g);
}

function oddities(text: string, lang: string): number {
  const patterns = [ODD_SIGN, ODD_LETTER, ODD_MAC_VOWEL, ["es", "pt"].includes(lang) ? ODD_IN_IBERIA : ODD_DASH];
  return patterns.reduce((sum, pattern) => sum + total(text, pattern), 0);
}

/** How many characters of a text a pattern matches. */
function total(text: string, pattern: RegExp): number {
  return text.match(pattern)?.join("").length ?? 0;
}
