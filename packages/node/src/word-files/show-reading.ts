// What a person is shown of a doubted word file, and where each answer leads.
import { basename } from "node:path";
import { printable } from "@wordgames/core/words";
import type { DoubtTexts } from "@wordgames/languages/en/texts/doubts";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import { wordsCommand } from "./command-text.ts";
import { doubtTexts } from "./doubt-texts.ts";
import { fileChoices } from "./options.ts";
import { asWholeLines, byClueColumn, canBeReadAgain, otherColumns, type Reading, readAgain } from "./other-readings.ts";
import { readerTexts } from "./read-command-file.ts";
import { doubtKey } from "./read-list.ts";
import type { Confirmed, ConfirmOptions, ReadingChoice, ReadingList, ReadingShown } from "./reading-step.ts";

const ENTRIES_SHOWN = 4;
const DOUBTS_SHOWN = 4;
const LONGEST_SAMPLE = 44;

/** What is the same at every step. */
interface Inquiry {
  readonly first: Reading;
  readonly isSaving?: boolean;
  readonly says: DoubtTexts;
  readonly reader: WordFileTexts;
}

export async function firstStep(
  options: ConfirmOptions & { readonly words: string },
  file: ExaminedFile,
): Promise<ReadingShown> {
  const [first, says, reader] = [{ options, file }, await doubtTexts(options), await readerTexts(options)];
  return show(first, { first, isSaving: options.isSaving, says, reader });
}

function confirmed({ options, file }: Reading): Confirmed {
  const acceptedDoubts = [
    ...(options.acceptedDoubts ?? []),
    ...file.doubts.map((doubt) => doubtKey(options.words, doubt)),
  ];
  return { kind: "confirmed", reading: { ...fileChoices(options), acceptedDoubts }, examined: file };
}

function firstEntries({ words, written, clues }: ExaminedFile): string[] {
  const entries = words
    .slice(0, ENTRIES_SHOWN)
    .map((word) => (written?.get(word) ?? word) + (clues.has(word) ? `: ${clues.get(word)}` : ""));
  return words.length > ENTRIES_SHOWN ? [...entries, "..."] : entries;
}

async function show(reading: Reading, inquiry: Inquiry): Promise<ReadingShown> {
  const [{ options, file }, { says, reader, isSaving }] = [reading, inquiry];
  const [name, count] = [printable(basename(options.words), 40), file.doubts.length];
  // One more doubt takes no more room than the sentence that counts it.
  const doubts = file.doubts.slice(0, count > DOUBTS_SHOWN + 1 ? DOUBTS_SHOWN : count).map(({ reason }) => reason);
  const choices: ReadingChoice[] = [
    { ...says.choices.accept, next: async () => confirmed(reading) },
    ...(canBeReadAgain(reading) ? await otherChoices(reading, inquiry, () => shown) : []),
    { ...says.choices.stop, next: async () => undefined },
  ];
  const shown: ReadingShown = {
    kind: "reading",
    title: count > 0 ? says.doubted(count, name) : says.undoubted(name),
    found: says.readAs(reader.found(file.words.length, file.clues.size)),
    entries: firstEntries(file),
    doubts,
    tips: [
      ...(count > doubts.length ? [says.moreDoubts(count - doubts.length, wordsCommand("check", options))] : []),
      ...(isSaving ? [] : [says.settle(`${wordsCommand("save", options)} --out clean.csv`)]),
    ],
    question: says.question,
    prompt: says.prompt(choices.length),
    choices,
  };
  return shown;
}

/** Only those that would change the list. `back` gives the step that they are offered in. */
async function otherChoices(reading: Reading, inquiry: Inquiry, back: () => ReadingShown): Promise<ReadingChoice[]> {
  const { first, says } = inquiry;
  const [columns, wholeLines] = [await otherColumns(reading), await asWholeLines(reading)];
  const { groups = [] } = reading.file;
  const choices: (ReadingChoice | false | undefined)[] = [
    columns.length > 0 && { ...says.choices.columns, next: () => askWordColumn(columns, inquiry, back()) },
    wholeLines && { ...says.choices.phrases, next: () => show(wholeLines, inquiry) },
    groups.length > 1 && { ...says.choices.group, next: async () => askGroup(reading, inquiry, back()) },
    reading !== first && { ...says.choices.first, next: () => show(first, inquiry) },
  ];
  return choices.flatMap((choice) => choice || []);
}

const sampleOf = (texts: readonly string[]): string => printable(texts.slice(0, 5).join(", "), LONGEST_SAMPLE);

/** A list with one choice is no question. */
async function unlessOnlyOne(list: ReadingList): ReturnType<ReadingChoice["next"]> {
  return list.choices.length === 1 ? list.choices[0]?.next() : list;
}

/** A column that has no name of its own goes by its number. */
function columnLabel(name: string | undefined, number: string | undefined, { reader }: Inquiry): string {
  return name ?? reader.column(number ?? "");
}

function askWordColumn(readings: readonly Reading[], inquiry: Inquiry, back: ReadingShown) {
  const choices = readings.map((reading) => ({
    label: columnLabel(reading.file.columns?.word, reading.options.wordColumn, inquiry),
    summary: sampleOf(reading.file.words),
    next: () => askClueColumn(reading, inquiry, back),
  }));
  return unlessOnlyOne({ kind: "list", title: inquiry.says.whichWords, choices, back });
}

async function askClueColumn(withWords: Reading, inquiry: Inquiry, back: ReadingShown) {
  const choices = (await byClueColumn(withWords)).map((reading) => ({
    label: columnLabel(reading.file.columns?.clue, reading.options.clueColumn, inquiry),
    summary: sampleOf([...reading.file.clues.values()]),
    next: () => show(reading, inquiry),
  }));
  if (choices.length === 0) return show(withWords, inquiry);
  return unlessOnlyOne({ kind: "list", title: inquiry.says.whichClues, choices, back });
}

function askGroup(reading: Reading, inquiry: Inquiry, back: ReadingShown): ReadingList {
  const choices = (reading.file.groups ?? []).map(({ name, words }) => ({
    label: name,
    summary: sampleOf(words),
    next: async () => show(await readAgain(reading, { group: name }), inquiry),
  }));
  return { kind: "list", title: inquiry.says.whichGroup, choices, back };
}
