import { headOf } from "./bytes.ts";
import { Refusal } from "./refusal.ts";

const COPY_OUT = "Copy its words into a plain text file (.txt), one on each line.";
const SAVE_AS_TEXT = "Open it and save it as plain text (.txt).";
const SAVE_AS_TABLE = "Open it and save it as .xlsx or CSV.";

type ForeignKind =
  | "pdf"
  | "word"
  | "richText"
  | "slides"
  | "oldExcel"
  | "locked"
  | "office"
  | "openDocument"
  | "apple"
  | "archive"
  | "picture"
  | "webPage"
  | "otherXml"
  | "binary";

const ADVICE: Readonly<Record<ForeignKind, string>> = {
  pdf: `is a PDF document. ${COPY_OUT}`,
  word: `is a Word document. ${SAVE_AS_TEXT}`,
  richText: `is a rich text (RTF) document. ${SAVE_AS_TEXT}`,
  slides: `is a PowerPoint presentation. ${COPY_OUT}`,
  oldExcel: `is an Excel workbook in the old .xls or the binary format. ${SAVE_AS_TABLE}`,
  locked: "is protected by a password. Open it and save a copy without one.",
  office: `is an old Microsoft Office file (.doc or .xls). Open it and save it as plain text, .xlsx or CSV.`,
  openDocument: "is an OpenDocument file (.odt or .ods). Open it and save it as plain text, .xlsx or CSV.",
  apple: "is a Pages or Numbers document. Open it and export it as plain text, Excel or CSV.",
  archive: "is a compressed archive. Unpack it, and name the word file inside.",
  picture: "is a picture. Type its words into a plain text file (.txt), one on each line.",
  webPage: `is a web page. ${COPY_OUT}`,
  otherXml: `is XML, but not KVTML. ${COPY_OUT}`,
  binary: "is not text. Save the words as plain text (.txt), CSV or .xlsx.",
};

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
  ["WordDocument", "word"],
  ["Workbook", "oldExcel"],
];
const ZIP_PARTS: readonly (readonly [path: RegExp, kind: ForeignKind])[] = [
  [/^word\//, "word"],
  [/^ppt\//, "slides"],
  [/^xl\/workbook\.bin$/, "oldExcel"],
  [/^(mimetype|content\.xml)$/, "openDocument"],
  [/^Index\/.*\.iwa$/, "apple"],
];

export function foreignFile(kind: ForeignKind): Refusal {
  return new Refusal(ADVICE[kind]);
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

/** Refuses the zip files that are documents of another kind, by the name of a part. */
export function refuseForeignPart(path: string): void {
  for (const [pattern, kind] of ZIP_PARTS) if (pattern.test(path)) throw foreignFile(kind);
}
