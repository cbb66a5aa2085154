import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import { headOf } from "./bytes.ts";
import { Fault } from "./errors.ts";

type ForeignKind = keyof WordFileTexts["foreign"];

const SIGNATURES: readonly (readonly [start: string, kind: ForeignKind])[] = [
  ["%PDF-", "pdf"],
  ["{\\rtf", "richText"],
  ["\x1f\x8b\x08", "archive"],
  ["7z\xbc\xaf", "archive"],
  ["Rar!\x1a", "archive"],
  ["\x89PNG", "picture"],
  ["\xff\xd8\xff", "picture"],
];
/** Old Office files share one container, and differ in the names of the streams inside it. */
const OFFICE_SIGNATURE = "\xd0\xcf\x11\xe0";
const OFFICE_STREAMS: readonly (readonly [stream: string, kind: ForeignKind])[] = [
  ["EncryptedPackage", "locked"],
  ["WordDocument", "oldWord"],
  ["Workbook", "oldExcel"],
];
const ZIP_PARTS: readonly (readonly [path: RegExp, kind: ForeignKind])[] = [
  [/^collection\.anki2/, "ankiPackage"],
  [/^ppt\//, "slides"],
  [/^xl\/workbook\.bin$/, "oldExcel"],
  [/^(mimetype|content\.xml)$/, "openDocument"],
  [/^Index\/.*\.iwa$/, "apple"],
];

export function foreignFile(kind: ForeignKind): Fault {
  return new Fault((says) => says.foreign[kind]);
}

/** Refuses the kinds of file that people mistake for a word list, by their first bytes. */
export function refuseForeignBytes(bytes: Uint8Array): void {
  const head = headOf(bytes, 8);
  if (head.startsWith(OFFICE_SIGNATURE)) {
    const names = new TextDecoder("UTF-16LE").decode(bytes);
    throw foreignFile(OFFICE_STREAMS.find(([stream]) => names.includes(stream))?.[1] ?? "office");
  }
  for (const [start, kind] of SIGNATURES) if (head.startsWith(start)) throw foreignFile(kind);
}

/** Text may hold a stray control character, or the escapes of a coloured listing, but not many different ones. */
export function refuseBinary(text: string): void {
  const sample = [...text.slice(0, 4096)];
  const controls = sample.filter((character) => character < "\t" || (character > "\r" && character < "\x1a"));
  const share = controls.length / sample.length;
  if (share > 1 / 2 || (share > 1 / 25 && new Set(controls).size > 4)) throw foreignFile("binary");
}

/** Refuses the zip files that are documents of another kind, by the name of a part. */
export function refuseForeignPart(path: string): void {
  for (const [pattern, kind] of ZIP_PARTS) if (pattern.test(path)) throw foreignFile(kind);
}
