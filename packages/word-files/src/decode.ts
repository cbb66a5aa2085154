// In a browser, iconv-lite needs the packages `buffer` and `string_decoder`, which is why package.json lists them.
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { headOf } from "./bytes.ts";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"];
const WESTERN = ["cp1252", "mac-roman"];
/** What Windows and the Mac saved each language in before Unicode, the likeliest first. Any other language is Western. */
const OLD_ENCODINGS: readonly (readonly [lang: RegExp, encodings: string[]])[] = [
  [/^(bs|cs|hr|hu|pl|ro|sk|sl|sq)\b/, ["cp1250"]],
  [/^(be|bg|mk|ru|sr|uk)\b/, ["cp1251"]],
  [/^el\b/, ["cp1253"]],
  [/^(az|tr)\b/, ["cp1254"]],
  [/^he\b/, ["cp1255"]],
  [/^(ar|fa|ur)\b/, ["cp1256"]],
  [/^(et|lt|lv)\b/, ["cp1257"]],
  [/^vi\b/, ["cp1258"]],
  [/^th\b/, ["cp874"]],
  [/^ko\b/, ["cp949"]],
  [/^ja\b/, ["cp932", "euc-jp"]],
  [/^zh-(Hant|TW|HK|MO)\b/, ["big5", "gb18030"]],
  [/^zh\b/, ["gb18030"]],
];
/** The other Latin code pages are left out: on a short list, the detector often takes French or Spanish for one of them. */
const ANY_LANGUAGE = [...WESTERN, ..."cp1251 cp1253 cp1255 cp1256 cp874 cp949 cp932 euc-jp gb18030 big5".split(" ")];
/** The detector's names that differ from those in our reports. A file that starts as ASCII may go on in UTF-8. */
const NAMES: Readonly<Record<string, string>> = {
  ascii: "UTF-8",
  "utf-8": "UTF-8",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  MacRoman: "Mac Roman",
  CP932: "Shift-JIS",
};
/** The detector takes about 40 ms for each megabyte. */
const BYTES_EXAMINED = 1_000_000;

/** The text of a file, and the name of its encoding. `lang` narrows down the encodings that it may be in. */
export function decode(bytes: Uint8Array, lang: string | undefined): { text: string; encoding: string } {
  const old = lang === undefined ? ANY_LANGUAGE : (OLD_ENCODINGS.find(([tags]) => tags.test(lang))?.[1] ?? WESTERN);
  const detected = chardet.detect(bytes, {
    // XML may declare any encoding, and the detector believes it.
    includeEncodings: headOf(bytes, 5) === "<?xml" ? undefined : [...UNICODE, ...old],
    noMatchEncoding: old[0],
    maxBytes: BYTES_EXAMINED,
  }).encoding;
  // It names none for what it takes to be binary, such as a list that starts with "BMW" as a bitmap starts with "BM".
  const name = NAMES[detected ?? "ascii"] ?? String(detected);
  const encoding = iconv.encodingExists(name) ? name : "UTF-8";
  return { text: iconv.decode(bytes, encoding), encoding };
}
