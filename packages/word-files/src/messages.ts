// Every sentence of this package. None names a flag: a note or a fault carries a Cure, which the front end words.
import { plural } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";

/** Text from the file, to stand in a sentence. */
function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}

/** The first few of some names, as "a, b, c and 2 more". */
function listed(names: readonly string[], most = 5): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** A column, by its heading if it has one of its own, and else by its letter. */
export interface ColumnLabel {
  readonly heading?: string;
  readonly letter: string;
}

function columns(labels: readonly ColumnLabel[], most?: number): string {
  return listed(
    labels.map(({ heading, letter }) => (heading ? quoted(heading) : `column ${letter}`)),
    most,
  );
}

const COPY_OUT = "Copy its words into a plain text file (.txt), one on each line.";
const SAVE_AS_TEXT = "Open it and save it as .docx or plain text (.txt).";
const SAVE_AGAIN = "Open the workbook, mend any errors, and save it again.";
const SEPARATOR_NAMES: Readonly<Record<string, string>> = {
  ",": "commas",
  ";": "semicolons",
  "|": "bars",
  "\t": "tabs",
};
const valueless = (count: number) => `${plural(count, "cell")} with an error, or a formula with no saved result`;

/** The kinds of file that people mistake for a word list. */
export type ForeignKind =
  | "pdf"
  | "oldWord"
  | "richText"
  | "slides"
  | "oldExcel"
  | "locked"
  | "office"
  | "openDocument"
  | "apple"
  | "ankiPackage"
  | "archive"
  | "picture"
  | "webPage"
  | "otherXml"
  | "binary"
  | "code";

export interface FileMessages {
  aboutFile(name: string, fault: string): string;

  // Faults: each is the rest of a sentence that begins with the file's name, and then what to do.
  readonly foreign: Readonly<Record<ForeignKind, string>>;
  readonly prose: string;
  readonly noWords: string;
  nothingPlayable(example: { line: number; text: string; reason: string }): string;
  tooLarge(megabytes: number): string;
  tooLargeUnpacked(megabytes: number): string;
  tooManyEntries(most: number): string;
  tooDeep(most: number): string;
  tooManySheets(most: number): string;
  tooManyTables(most: number): string;
  tooManyCells(millions: number): string;
  readonly documentTooLong: string;
  readonly rowTooLong: string;
  openQuote(lastLine: number): string;
  unclosedElement(name: string, line: number): string;
  readonly damagedZip: string;
  readonly damagedDocument: string;
  onlyValueless(cells: number): string;
  readonly jsonIsNoList: string;
  jsonComment(line: number): string;
  jsonSpareComma(line: number): string;
  readonly jsonCutShort: string;
  jsonMistake(line: number): string;
  ambiguousColumns(labels: readonly ColumnLabel[]): string;
  noSuchColumn(wanted: string, labels: readonly ColumnLabel[]): string;
  readonly sameColumn: string;
  noSuchGroup(wanted: string, names: readonly string[]): string;

  // Why something was skipped.
  readonly header: string;
  readonly title: string;
  readonly wordMissing: string;
  readonly notText: string;
  readonly besideWords: string;
  readonly outsideTable: string;
  readonly encodedTwice: string;

  // How a file was read.
  summary(found: { words: number; clues: number; groups: number; source?: string }): string;
  column(letter: string): string;
  readonly everyColumn: string;
  fromColumn(label: ColumnLabel): string;
  readonly fromEveryColumn: string;
  fromVariables(names: readonly string[]): string;
  readonly fromLabelledLines: string;
  readonly withPhrases: string;
  readonly mayBePairs: string;
  assumedEncoding(encoding: string): string;
  badLanguage(tag: string): string;
  separatedBy(separator: string): string;
  unusedColumns(labels: readonly ColumnLabel[]): string;
  under(keys: readonly string[]): string;
  fromSheet(name: string): string;
  sheetsPassedOver(names: readonly string[]): string;
  valuelessPassedOver(cells: number): string;
  repeats(count: number): string;
  readonly plainText: string;
}

export const messages: FileMessages = {
  aboutFile: (name, fault) => `The file "${printable(name)}" ${fault}`,

  foreign: {
    pdf: `is a PDF document. ${COPY_OUT}`,
    oldWord: `is a Word document in the old .doc format. ${SAVE_AS_TEXT}`,
    richText: `is a rich text (RTF) document. ${SAVE_AS_TEXT}`,
    slides: `is a PowerPoint presentation. ${COPY_OUT}`,
    oldExcel: "is an Excel workbook in the old .xls or the binary format. Open it and save it as .xlsx or CSV.",
    locked: "is protected by a password. Open it and save a copy without one.",
    office: "is an old Microsoft Office file (.doc or .xls). Open it and save it as .docx, .xlsx or plain text.",
    openDocument: "is an OpenDocument file (.odt or .ods). Open it and save it as .docx, .xlsx or plain text.",
    apple: "is a Pages or Numbers document. Open it and export it as Word, Excel or plain text.",
    ankiPackage: 'is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
    archive: "is a compressed archive. Unpack it, and name the word file inside.",
    picture: "is a picture. Type its words into a plain text file (.txt), one on each line.",
    webPage: `is a web page. ${COPY_OUT}`,
    otherXml: `is XML, but not KVTML. ${COPY_OUT}`,
    binary: "is not text. Save the words as plain text (.txt), CSV or .xlsx.",
    code: `looks like program code or data, with no list of words that can be read. ${COPY_OUT}`,
  },
  prose: "reads as sentences, not as a list of words. Put each word on a line of its own, with any clue after a dash.",
  noWords: "has no words. Put one word on each line or row, and save it again.",
  nothingPlayable: ({ line, text, reason }) =>
    `has no words that can be played. On line ${line}, ${quoted(text)} is skipped because ${reason}. ` +
    "Write each word in letters, with nothing else but spaces, hyphens and apostrophes.",
  tooLarge: (megabytes) =>
    `is larger than ${megabytes} MB, the limit for a word file. Split it, or keep only the words.`,
  tooLargeUnpacked: (megabytes) =>
    `is larger than ${megabytes} MB once unpacked, the limit for a workbook or document. Save the words as CSV or plain text.`,
  tooManyEntries: (most) => `has more than ${plural(most, "entry", "entries")}, the limit for a word file. Split it.`,
  tooDeep: (most) => `is nested more than ${most} levels deep. Save the words as a simple list.`,
  tooManySheets: (most) => `has more than ${most} sheets. Save the one with the words as CSV.`,
  tooManyTables: (most) => `has more than ${plural(most, "table")}. Join them, or split the file.`,
  tooManyCells: (millions) =>
    `spreads over more than ${millions} million cells. Delete the stray cells far from the words, or copy the words to a new workbook.`,
  documentTooLong: "is longer than the limit for a Word document. Open it and save it as plain text (.txt).",
  rowTooLong: "has a row of over a million characters. Put each word on a row of its own.",
  openQuote: (lastLine) =>
    `has a quotation mark that is never closed, ${lastLine === 0 ? "in its first row" : `in the row after line ${lastLine}`}. Close it or remove it.`,
  unclosedElement: (name, line) =>
    `is not valid XML: the element ${quoted(name)} on line ${line} is never closed. Mend it, or save the file again.`,
  damagedZip: "is a damaged workbook or zip file. Open it in the program that made it, and save it again.",
  damagedDocument: "is a damaged Word document. Open it in a word processor, and save it as .docx or plain text.",
  onlyValueless: (cells) => `has no words, only ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'is JSON, but not a list of words. Write it as ["apple", "pear"].',
  jsonComment: (line) => `is not valid JSON: line ${line} is a comment, which JSON does not allow. Remove it.`,
  jsonSpareComma: (line) => `is not valid JSON: line ${line} has a comma after the last item. Remove it.`,
  jsonCutShort:
    "is not valid JSON: it ends before a bracket or quotation mark is closed. Close it, or save the file again.",
  jsonMistake: (line) =>
    `is not valid JSON: there is a mistake on line ${line}. Put straight double quotes around each word, and commas between them.`,
  ambiguousColumns: (labels) =>
    `is ambiguous: ${columns(labels)} could each hold the words. Give just one the heading "word", and any clues the heading "clue".`,
  noSuchColumn: (wanted, labels) =>
    `has no column ${quoted(wanted)}. It has ${labels.length > 0 ? columns(labels, 12) : "only a list of words"}.`,
  sameColumn: "cannot give both its words and their clues from one column. Choose two.",
  noSuchGroup: (wanted, names) =>
    `has no group ${quoted(wanted)}. It has ${names.length > 0 ? listed(names.map(quoted), 12) : "no groups at all"}.`,

  header: "it looks like a header",
  title: "it looks like a title",
  wordMissing: "its word is missing",
  notText: "it is not text",
  besideWords: "it is another list beside the words",
  outsideTable: "it stands outside the table",
  encodedTwice: "its accents are garbled, as when UTF-8 is opened in another encoding and saved again",

  summary({ words, clues, groups, source }) {
    const some = clues === 0 ? "" : `, ${plural(clues, "with a clue", "with clues")}`;
    const withClues = clues < words ? some : words === 1 ? " with a clue" : " with clues";
    const parts = [plural(words, "word") + withClues, source, groups > 1 && `in ${plural(groups, "group")}`];
    return `${parts.filter(Boolean).join(", ")}.`;
  },
  column: (letter) => `column ${letter}`,
  everyColumn: "every column",
  fromColumn: ({ heading, letter }) =>
    `from ${letter === "A" ? "the first column" : `column ${letter}`}${heading ? ` (${quoted(heading)})` : ""}`,
  fromEveryColumn: "from every column",
  fromVariables: (names) => `from ${names.length > 0 ? listed(names.map(quoted)) : "the array"} in the code`,
  fromLabelledLines: "from the lines labelled as words",
  withPhrases: "with each phrase kept whole",
  mayBePairs: "Every part of each line is played. The second may be meant as the clue.",
  assumedEncoding: (encoding) =>
    `The file is not Unicode, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`,
  badLanguage: (tag) => `The file's language, ${quoted(tag)}, is not a tag such as fr.`,
  separatedBy: (separator) => `Cells are separated by ${SEPARATOR_NAMES[separator] ?? quoted(separator)}.`,
  unusedColumns: (labels) => `Not used: ${columns(labels)}.`,
  under: (keys) => `The words are those under ${listed(keys.map(quoted))}.`,
  fromSheet: (name) => `The words are from the sheet ${quoted(name)}.`,
  sheetsPassedOver: (names) =>
    `Passed over the ${names.length > 1 ? "sheets" : "sheet"} ${listed(names.map(quoted))}, where no such list was found.`,
  valuelessPassedOver: (cells) => `Passed over ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count) => `${plural(count, "entry repeats", "entries repeat")} an earlier word.`,
  plainText: "plain text",
};
