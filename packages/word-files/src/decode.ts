import { headOf } from "./bytes.ts";
import { codePageOf, decodeAs, isAnotherScript, tellingPart, undoSecondEncoding } from "./code-pages.ts";
import { foreignFile } from "./foreign.ts";
import { messages } from "./messages.ts";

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

/** The text of a file. `lang` picks the code page of a file that is not Unicode. */
export function decode(bytes: Uint8Array, lang: string): Decoded {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const head = headOf(bytes, SAMPLE_BYTES);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => head.startsWith(mark))?.[1] ?? unmarkedUtf16(sample);
  if (marked === undefined && looksBinary(sample)) throw foreignFile("binary");
  if (marked !== undefined && marked !== "UTF-8") return convert(bytes, marked);

  const text = new TextDecoder().decode(bytes);
  if (marked === undefined && isUtf8ByChance(text, bytes, lang))
    return convert(bytes, codePageOf(tellingPart(bytes), lang));
  const restored = undoSecondEncoding(text);
  if (restored !== undefined) return { text: restored, encoding: messages.twiceUtf8 };
  if (!text.includes("\ufffd")) return { text, encoding: "UTF-8" };
  const telling = tellingPart(bytes);
  if (marked !== undefined || isMostlyUtf8(text, telling)) return { text, encoding: messages.damagedUtf8 };
  return convert(bytes, declaredEncoding(head) ?? codePageOf(telling, lang));
}

/** The text of an XML part, which is always Unicode, without the declaration that says which kind. */
export function decodeXml(bytes: Uint8Array): string {
  const head = headOf(bytes, 2);
  const encoding = ["\xff\xfe", "<\0"].includes(head)
    ? "UTF-16LE"
    : ["\xfe\xff", "\0<"].includes(head)
      ? "UTF-16BE"
      : "UTF-8";
  return new TextDecoder(encoding).decode(bytes).replace(/^<\?xml[^>]*>\s*/, "");
}

function convert(bytes: Uint8Array, encoding: string): Decoded {
  const text = encoding.startsWith("UTF-32") ? fromUtf32(bytes, encoding.endsWith("LE")) : decodeAs(bytes, encoding);
  return { text, encoding };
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

/** A few Chinese or Korean words in their old encodings can be valid UTF-8, but then not of their own script. */
function isUtf8ByChance(text: string, bytes: Uint8Array, lang: string): boolean {
  return /^(zh|ko|ja)\b/.test(lang) && !/[\u3000-\ud7ff]/.test(text) && isAnotherScript(tellingPart(bytes));
}

/**
 * Western letters almost never form a valid UTF-8 sequence by chance, so a few that do outweigh several that do not.
 * Korean and Chinese ones often do.
 */
function isMostlyUtf8(text: string, sample: Uint8Array): boolean {
  let [good, bad] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0xfffd) bad++;
    else if (unit > 0x7f) good++;
  }
  return isAnotherScript(sample) ? good >= bad * 4 : good * 3 >= bad;
}

function declaredEncoding(head: string): string | undefined {
  const name = /^\s*<\?xml[^>]*encoding=["']((?:iso|windows|koi8|cp)[\w-]{1,12})["']/i.exec(head)?.[1];
  try {
    return name && new TextDecoder(name) && name;
  } catch {
    return undefined;
  }
}
