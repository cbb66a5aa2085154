import { doubtsAbout, MOST_SKIPPED_SHOWN } from "@wordgames/application/classroom/shelf/doubts";
import { withGroups } from "@wordgames/application/classroom/shelf/groups";
import type { Choices, ListDoubt, Reading, Row } from "@wordgames/application/classroom/shelf/list";
import { rowsOf } from "@wordgames/application/classroom/shelf/rows";
import type { NewList } from "@wordgames/application/classroom/shelf/shelf";
import { isListFile } from "@wordgames/application/list-file";
import type { Messages } from "@wordgames/core/messages";
import { loadCatalogue } from "@wordgames/languages/catalogue";
import type { TeacherTexts } from "@wordgames/languages/en/texts/teacher";
import type { ExaminedFile } from "@wordgames/word-files/internal";

/** Every row is checked and kept again at each key. */
const MOST_WORDS = 5000;
/** More than a year of weeks. The file is read once for each. */
export const MOST_GROUPS_SPLIT = 60;

export interface ReadOptions {
  /** The language of a list that names none. */
  readonly usualLang: string;
  /** The language of the sentences. */
  readonly uiLang: string;
  readonly texts: TeacherTexts;
  readonly messages: Messages;
}

interface ReadRows {
  readonly rows: readonly Row[];
  readonly lang: string;
  readonly doubts: readonly ListDoubt[];
}

/** Without a list, the reading has a fault. */
export interface ReadResult {
  readonly reading: Reading;
  readonly list?: ReadRows;
}

function listIn(file: ExaminedFile): ReadRows {
  const { words, written, clues, sentences, spellings, lang } = file;
  const entries = words.map((word) => ({
    word: written?.get(word) ?? word,
    clue: clues.get(word),
    sentence: sentences?.get(word),
    spellings: spellings?.get(word),
  }));
  const plainRows = rowsOf(entries, lang);
  const rows = file.groups ? withGroups(plainRows, file.rows(), lang) : plainRows;
  return { rows, lang, doubts: doubtsAbout(rows, file) };
}

function describe(file: ExaminedFile): Omit<Reading, "source" | "choices"> {
  // The reader's own summary offers the groups or the columns, which the screen shows anyway.
  const advice = file.advice.filter(
    ({ cures = [], about }) => !about && !cures.includes("group") && !(file.columns && cures.includes("columns")),
  );
  return {
    words: file.words.length,
    clues: file.clues.size,
    columns: file.columns,
    groups: file.groups?.map(({ name }) => name) ?? [],
    cures: [...file.advice, ...file.doubts].flatMap(({ cures = [] }) => cures),
    notes: [...advice.map(({ text }) => text), ...file.details],
    skippedCount: file.skipped.length,
    skipped: file.skipped.slice(0, MOST_SKIPPED_SHOWN),
  };
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const { MAX_BYTES } = await import("@wordgames/word-files/internal");
  // One byte past the limit is enough to have a file refused.
  return new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
}

async function parse(bytes: Uint8Array, source: string, choices: Choices, options: ReadOptions): Promise<ExaminedFile> {
  const { usualLang, uiLang, messages } = options;
  const { examineBytes } = await import("@wordgames/word-files/internal");
  const translated = uiLang === "en" ? undefined : await loadCatalogue(uiLang, ["word-files"]);
  const parseIn = (lang: string | undefined): Promise<ExaminedFile> =>
    examineBytes(bytes, source, { ...choices, lang, messages, texts: translated?.["word-files"] });
  const first = await parseIn(choices.lang);
  // English is what the reader takes a list for when it says nothing.
  const isUnsaid = choices.lang === undefined && first.lang === "en" && !isListFile(bytes);
  return isUnsaid && usualLang !== "en" ? parseIn(usualLang) : first;
}

function resultOf(file: ExaminedFile, source: string, choices: Choices, options: ReadOptions): ReadResult {
  const { words } = file;
  const reading = { source, choices, ...describe(file) };
  if (words.length > MOST_WORDS)
    return { reading: { ...reading, fault: options.texts.reading.tooMany(words.length, MOST_WORDS) } };
  const list = listIn(file);
  const counts = { words: list.rows.length, clues: list.rows.filter(({ clue }) => clue).length };
  return { reading: { ...reading, ...counts }, list };
}

/** Throws only if the readers cannot be fetched. */
export async function readList(
  bytes: Uint8Array,
  source: string,
  choices: Choices,
  options: ReadOptions,
): Promise<ReadResult> {
  const { WordFileError } = await import("@wordgames/word-files/internal");
  try {
    return resultOf(await parse(bytes, source, choices, options), source, choices, options);
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    const nothing = { words: 0, clues: 0, groups: [], notes: [], skippedCount: 0, skipped: [] };
    return { reading: { source, choices, ...nothing, fault: error.message, cures: error.cure ? [error.cure] : [] } };
  }
}

export function canSplit({ groups, choices }: Reading): boolean {
  return choices.group === undefined && groups.length > 1 && groups.length <= MOST_GROUPS_SPLIT;
}

/** A list for each group of a file that was read whole, and one under the file's name for any words outside them. */
export async function readGroups(
  bytes: Uint8Array,
  { reading: { source, choices }, listName }: { readonly reading: Reading; readonly listName: string },
  options: ReadOptions,
): Promise<NewList[]> {
  const whole = await parse(bytes, source, choices, options);
  const grouped = new Set(whole.groups?.flatMap(({ words }) => words));
  const outside = listIn({ ...whole, words: whole.words.filter((word) => !grouped.has(word)), groups: undefined });
  const lists: NewList[] = outside.rows.length > 0 ? [{ ...outside, listName }] : [];
  for (const { name, words } of whole.groups ?? []) {
    // Read whole, a word that two weeks share has only the first week's clue.
    const own = { ...choices, group: name };
    const file = await parse(bytes, source, own, options);
    // Choosing a group also gives those that are nested in it, which get lists of their own.
    const rows = () => file.rows().filter(({ group }) => group === name);
    const { reading, list } = resultOf({ ...file, words, groups: [], rows }, source, own, options);
    lists.push({ rows: [], ...list, reading, listName: name });
  }
  return lists;
}
