import { entries, groups, number, plural, words } from "../counts.ts";

const SAVE_AGAIN = "Open the workbook, fix any errors, and save it again.";
const valueless = (count: number): string =>
  `${plural(count, { one: "cell", other: "cells" })} with an error, or a formula with no saved result`;

/**
 * What the reader of word files says. No sentence names a flag, since a browser shows them too. Text from the file
 * arrives safe to print, and `names` or `columns` is a list that is already quoted and joined.
 */
export const texts = {
  quoted: (text: string): string => `"${text}"`,
  and: (first: string, last: string): string => `${first} and ${last}`,
  more: (count: number): string => `${count} more`,
  aboutFile: (name: string, fault: string): string => `The file "${name}" ${fault}`,

  // Each fault completes `aboutFile`, and then says what to do.
  /** Why a file cannot be opened. */
  unopened: {
    missing: "does not exist. Check the name and the folder.",
    folder: "is a folder. Choose a word file inside it.",
    forbidden: "cannot be read, because you do not have permission. Change its permissions, or use a copy.",
    busy: "is in use by another program. Close it there, and try again.",
  },
  unreadable: (code: string): string => `cannot be read (${code}). Try a copy of it.`,
  /** The kinds of file that people mistake for a word list. */
  foreign: {
    pdf: "is a PDF document. Copy its words into a plain text file (.txt), one on each line.",
    oldWord: "is a Word document in the old .doc format. Open it and save it as .docx or plain text (.txt).",
    richText: "is a rich text (RTF) document. Open it and save it as .docx or plain text (.txt).",
    slides: "is a PowerPoint presentation. Copy its words into a plain text file (.txt), one on each line.",
    oldExcel: "is an Excel workbook in the old .xls or the binary format. Open it and save it as .xlsx or CSV.",
    locked: "is protected by a password. Open it and save a copy without one.",
    office: "is an old Microsoft Office file (.doc or .xls). Open it and save it as .docx, .xlsx or plain text.",
    openDocument: "is an OpenDocument file (.odt or .ods). Open it and save it as .docx, .xlsx or plain text.",
    apple: "is a Pages or Numbers document. Open it and export it as Word, Excel or plain text.",
    ankiPackage: 'is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
    archive: "is a compressed archive. Unpack it, and choose the word file inside.",
    picture: "is a picture. Type its words into a plain text file (.txt), one on each line.",
    webPage: "is a web page. Copy its words into a plain text file (.txt), one on each line.",
    otherXml: "is XML, but not KVTML. Copy its words into a plain text file (.txt), one on each line.",
    binary: "is not text. Save the words as plain text (.txt), CSV or .xlsx.",
    code: "looks like program code or data, with no list of words that can be read. Copy its words into a plain text file (.txt), one on each line.",
  },
  prose: "looks like sentences, not a list of words. Put each word on a line of its own, with any clue after a dash.",
  noWords: "has no words. Put one word on each line or row, and save it again.",
  nothingPlayable: (line: number, text: string, reason: string): string =>
    `has no words that can be played. On line ${line}, "${text}" is skipped because ${reason}. Write each word in letters, with nothing else but spaces, hyphens and apostrophes.`,
  tooLarge: (megabytes: number): string =>
    `is larger than ${megabytes} MB, the limit for a word file. Split it, or keep only the words.`,
  tooLargeUnpacked: (megabytes: number): string =>
    `is larger than ${megabytes} MB once unpacked, the limit for a workbook or document. Save the words as CSV or plain text.`,
  tooManyEntries: (most: number): string => `has more than ${entries(most)}, the limit for a word file. Split it.`,
  tooDeep: (most: number): string => `is nested more than ${most} levels deep. Save the words as a simple list.`,
  tooManySheets: (most: number): string => `has more than ${most} sheets. Save the one with the words as CSV.`,
  tooManyTables: (most: number): string => `has more than ${number(most)} tables. Join them, or split the file.`,
  tooManyCells: (millions: number): string =>
    `spreads over more than ${millions} million cells. Delete the stray cells far from the words, or copy the words to a new workbook.`,
  documentTooLong: "is longer than the limit for a Word document. Open it and save it as plain text (.txt).",
  rowTooLong: "has a row of over a million characters. Put each word on a row of its own.",
  openQuote: (lastLine: number): string =>
    `has a quotation mark that is never closed, ${lastLine === 0 ? "in its first row" : `in the row after line ${lastLine}`}. Close it or remove it.`,
  unclosedElement: (name: string, line: number): string =>
    `is not valid XML: the element "${name}" on line ${line} is never closed. Fix it, or save the file again.`,
  damagedZip: "is a damaged workbook or zip file. Open it in the program that made it, and save it again.",
  damagedDocument: "is a damaged Word document. Open it in a word processor, and save it as .docx or plain text.",
  onlyValueless: (cells: number): string => `has no words, only ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'is JSON, but not a list of words. Write it as ["apple", "pear"].',
  jsonComment: (line: number): string =>
    `is not valid JSON: line ${line} is a comment, which JSON does not allow. Remove it.`,
  jsonSpareComma: (line: number): string =>
    `is not valid JSON: line ${line} has a comma after the last item. Remove it.`,
  jsonCutShort:
    "is not valid JSON: it ends before a bracket or quotation mark is closed. Close it, or save the file again.",
  jsonMistake: (line: number): string =>
    `is not valid JSON: there is a mistake on line ${line}. Put straight double quotes around each word, and commas between them.`,
  ambiguousColumns: (columns: string): string =>
    `has more than one column that could be the words: ${columns}. Put the heading "word" above the words, and "clue" above any clues.`,
  noSuchColumn: (wanted: string, columns: string): string =>
    `has no column "${wanted}". It has ${columns || "only a list of words"}.`,
  sameColumn: "cannot use one column for both the words and the clues. Choose two different columns.",
  noSuchGroup: (wanted: string, names: string): string =>
    `has no group "${wanted}". It has ${names || "no groups at all"}.`,

  // Why something was skipped. The library's part has the reasons that plain text shares.
  header: "it looks like a header",
  title: "it looks like a title",
  total: "it looks like a total",
  wordMissing: "its word is missing",
  notText: "it is not text",
  besideWords: "it is another list beside the words",
  outsideTable: "it is outside the table",
  encodedTwice:
    "its accents are garbled (this happens when a UTF-8 file is opened in another encoding and saved again)",

  // How a file was read. `found`, one `from…` and `inGroups` are joined by commas into a summary.
  found(count: number, clues: number): string {
    if (clues === count) return `${words(count)} ${count === 1 ? "with a clue" : "with clues"}`;
    return words(count) + (clues > 0 ? `, ${plural(clues, { one: "with a clue", other: "with clues" })}` : "");
  },
  fromColumn: (letter: string): string => `from ${letter === "A" ? "the first column" : `column ${letter}`}`,
  fromEveryColumn: "from every column",
  fromVariables: (names: string): string => `from ${names || "the array"} in the code`,
  withPhrases: "with each phrase kept whole",
  inGroups: (count: number): string => `in ${groups(count)}`,
  column: (letter: string): string => `column ${letter}`,
  everyColumn: "every column",
  /** Begins each doubt. `example` is quoted. */
  onLines: (lines: string, count: number, example: string): string =>
    count === 1 ? `Line ${lines} (${example}):` : `Lines ${lines} (such as ${example}):`,
  /** What may be wrong there, and the cure. */
  doubts: {
    sentences:
      "This reads as a sentence, but is played as a word. If it is a clue or an example, put it beside its word. Otherwise delete it.",
    script:
      "This is in another alphabet than the other words. If it is a translation, make it the clue: after a dash, or in the next column.",
    alternate:
      "This may be in another language than the entry before it. If it is a translation, make it the clue: after a dash, or in the next column.",
    unlike: "This is unlike all the other entries. If it is a title or a remark, delete it.",
    sameClue: "The clue is the word again, or a form of it. Write another clue, or delete it.",
    fewClues:
      "This has a clue, and most entries have none. Give the others clues too, or delete the line if it is a title or a remark.",
    noClue:
      "This has no clue, and most entries have one. Add a clue, or delete the line if it is a heading or a remark.",
    unused: "This is skipped. If it has words to play, put each on a line or row of its own, in letters only.",
    repeated:
      "This comes again and again, as a label or a category would. If it is one, put the words in the first column.",
    smallGroups:
      "Most groups have only a word or two, so their headings may be the words. If so, write each word, a dash and its clue on one line.",
    otherWords: "This is not used, but it may hold more words. If so, move them under the others.",
  },
  mayBePairs: "Every part of each line is used as a word, but the second part may be a clue.",
  assumedEncoding: (encoding: string): string =>
    `The file is not Unicode, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`,
  badLanguage: (tag: string): string => `The file's language, "${tag}", is not a language code such as fr.`,
  separators: { ",": "commas", ";": "semicolons", "|": "bars", "\t": "tabs" },
  separatedBy: (separators: string): string => `Cells are separated by ${separators}.`,
  sentencesFrom: (column: string): string => `The sentences are from ${column}.`,
  unusedColumns: (columns: string): string => `Not used: ${columns}.`,
  fromSheet: (name: string): string => `The words are from the sheet "${name}".`,
  sheetsPassedOver: (names: string, count: number): string =>
    `Skipped the ${count > 1 ? "sheets" : "sheet"} ${names}, where no word list was found.`,
  valuelessPassedOver: (cells: number): string => `Skipped ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count: number): string => `${entries(count)} ${count === 1 ? "repeats" : "repeat"} an earlier word.`,
  /** Headings in a report on a file. */
  headings: { sentences: "Sentences", spellings: "Spellings of one word" },
  plainText: "plain text",
};

export type WordFileTexts = typeof texts;
