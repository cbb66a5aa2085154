import { isUtf8 } from "node:buffer";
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
export async function decode(bytes: Buffer, lang: string): Promise<Decoded> {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const head = sample.toString("latin1");
  const marked = BYTE_ORDER_MARKS.find(([mark]) => head.startsWith(mark))?.[1] ?? unmarkedUtf16(sample);
  if (marked === undefined && looksBinary(sample)) throw foreignFile("binary");
  if (marked !== undefined && marked !== "UTF-8") return convert(bytes, marked);

  const text = bytes.toString().replace(/^\ufeff/, "");
  if (isUtf8(bytes)) return { text, encoding: "UTF-8" };
  if (marked !== undefined || isMostlyUtf8(text)) return { text, encoding: "UTF-8, with damaged bytes" };
  return convert(bytes, (await declaredEncoding(head)) ?? codePage(head, lang));
}

async function convert(bytes: Buffer, encoding: string): Promise<Decoded> {
  const { default: iconv } = await import("iconv-lite");
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is below 7. */
function unmarkedUtf16(sample: Buffer): string | undefined {
  const lowShare = (parity: number) =>
    sample.filter((byte, at) => at % 2 === parity && byte < 7).length / sample.length;
  const [even, odd] = [lowShare(0), lowShare(1)];
  if (odd > 0.35 && even < 0.1) return "UTF-16LE";
  return even > 0.35 && odd < 0.1 ? "UTF-16BE" : undefined;
}

/** Text may hold a stray control character, or the escapes of a coloured listing, but not many different ones. */
function looksBinary(sample: Buffer): boolean {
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

async function declaredEncoding(head: string): Promise<string | undefined> {
  const name = /^\s*<\?xml[^>]*encoding=["']((?:iso|windows|koi8|cp)[\w-]{1,12})["']/i.exec(head)?.[1];
  const { default: iconv } = await import("iconv-lite");
  return name !== undefined && iconv.encodingExists(name) ? name : undefined;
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
