import { headOf } from "./bytes.ts";
import { foreignFile } from "./foreign.ts";
import { Refusal } from "./refusal.ts";

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

const SAMPLE_BYTES = 4096;
const BYTE_ORDER_MARKS: readonly (readonly [mark: string, encoding: string])[] = [
  ["\xff\xfe\0\0", "UTF-32LE"],
  ["\0\0\xfe\xff", "UTF-32BE"],
  ["\xff\xfe", "UTF-16LE"],
  ["\xfe\xff", "UTF-16BE"],
  ["\xef\xbb\xbf", "UTF-8"],
];
const WESTERN = "Windows-1252";
/** What Windows calls "ANSI" in each language where that is not the Western code page. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  "Windows-1250": "bs cs hr hu pl ro sk sl sq",
  "Windows-1251": "be bg mk ru sr uk",
  "Windows-1253": "el",
  "Windows-1254": "az tr",
  "Windows-1255": "he",
  "Windows-1256": "ar fa ur",
  "Windows-1257": "et lt lv",
};

/** The text of a file. `lang` picks the code page of a file that is not Unicode. */
export function decode(bytes: Uint8Array, lang: string): Decoded {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const head = headOf(bytes, SAMPLE_BYTES);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => head.startsWith(mark))?.[1] ?? unmarkedUtf16(sample);
  if (marked === undefined && looksBinary(sample)) throw foreignFile("binary");
  if (marked !== undefined && marked !== "UTF-8") return convert(bytes, marked);

  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return { text, encoding: "UTF-8" };
  if (marked !== undefined || isMostlyUtf8(text)) return { text, encoding: "UTF-8, with damaged bytes" };
  return convert(bytes, declaredEncoding(head) ?? codePage(head, lang));
}

function convert(bytes: Uint8Array, encoding: string): Decoded {
  if (encoding.startsWith("UTF-32")) return { text: fromUtf32(bytes, encoding.endsWith("LE")), encoding };
  // Unless it streams, Node 20.19 reads Windows-1252 as Latin-1, and loses œ and the curly quotes.
  const decoder = new TextDecoder(encoding);
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding };
}

/** The one Unicode encoding that TextDecoder lacks. */
function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const characters: string[] = [];
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    const point = view.getUint32(at, littleEndian);
    characters.push(point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point));
  }
  return characters.join("");
}

/** In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is below 7. */
function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const lowShare = (parity: number) =>
    sample.filter((byte, at) => at % 2 === parity && byte < 7).length / sample.length;
  const [even, odd] = [lowShare(0), lowShare(1)];
  if (odd > 0.35 && even < 0.1) return "UTF-16LE";
  return even > 0.35 && odd < 0.1 ? "UTF-16BE" : undefined;
}

/** Text may hold a stray control character, or the escapes of a coloured listing, but not many different ones. */
function looksBinary(sample: Uint8Array): boolean {
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 26));
  return controls.length > sample.length / 2 || (controls.length > sample.length / 25 && new Set(controls).size > 4);
}

/** A code page's letters almost never form a valid UTF-8 sequence, so a few that do outweigh several that do not. */
function isMostlyUtf8(text: string): boolean {
  let [good, bad] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0xfffd) bad++;
    else if (unit > 0x7f) good++;
  }
  return good * 3 >= bad;
}

function declaredEncoding(head: string): string | undefined {
  const name = /^\s*<\?xml[^>]*encoding=["']((?:iso|windows|koi8|cp)[\w-]{1,12})["']/i.exec(head)?.[1];
  try {
    return name && new TextDecoder(name) && name;
  } catch {
    return undefined;
  }
}

function codePage(head: string, lang: string): string {
  const base = lang.split("-")[0] ?? lang;
  const page = Object.keys(CODE_PAGES).find((name) => CODE_PAGES[name]?.split(" ").includes(base));
  if (page !== undefined) return page;
  // Western words have an accent here and there. Whole words of high bytes are another alphabet.
  const inRuns = head.match(/[\xc0-\xff]{4,}/g)?.join("").length ?? 0;
  if (inRuns * 4 < head.replace(/[^a-z\xc0-\xff]/gi, "").length || inRuns === 0) return WESTERN;
  throw new Refusal(
    "is in an old encoding for another alphabet, and does not say which. " +
      "Save it as UTF-8, or name its language, as in --lang ru or --lang el.",
  );
}
