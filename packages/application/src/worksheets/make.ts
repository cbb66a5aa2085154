// From a list to the pages that a teacher photocopies.
import { languageFor, printable } from "@wordgames/core/words";
import type { WorksheetTexts } from "@wordgames/languages/en/texts/worksheets";
import type { App } from "../app.ts";
import { DataError, UsageError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { html, type Markup, printablePage } from "../html.ts";
import { copiesOf } from "./copies.ts";
import type { Puzzle, Reason, Setting, SheetLayout } from "./kind.ts";
import { KINDS } from "./kinds.ts";
import { keyPages, type Labels, pupilPage } from "./paper/page.ts";
import { STYLE } from "./paper/style.ts";
import { MAX_CLUE_LENGTH, MAX_COPIES, MAX_WORDS, type SheetRequest } from "./request.ts";
import { namesOf, type SheetWord, sheetWordsOf, wordNamed } from "./words.ts";

const LONGEST_TITLE = 100;
/** A document that was read as a list may have hundreds of lines that are no words. */
const MOST_SKIPPED_NAMED = 12;

export interface SheetMaker extends Pick<App, "loadPack" | "locale"> {
  readonly says: WorksheetTexts;
  /** Awaited before each puzzle is laid out. A screen can draw itself meanwhile, or throw to stop the work. */
  readonly pause?: () => Promise<void>;
}

export interface Worksheets {
  /** One file: all the pupils' pages, and then the keys. */
  readonly page: string;
  /** The first of each sort of page, each as a file of its own. */
  readonly samples: readonly string[];
  readonly pupilPages: number;
  readonly keyPages: number;
  /** One for each puzzle, in the order of the pages. The first of each copy also has the words that no puzzle took. */
  readonly layouts: readonly SheetLayout[];
  /** What the teacher should know, such as which words were left out. */
  readonly notes: readonly string[];
}

interface LeftOut {
  readonly word: SheetWord;
  readonly reason: Reason;
}

function leftOutNotes(leftOut: readonly LeftOut[], skipped: readonly string[], says: WorksheetTexts): string[] {
  const named = [...skipped.slice(0, MOST_SKIPPED_NAMED), ...(skipped.length > MOST_SKIPPED_NAMED ? ["…"] : [])];
  return [
    ...(named.length > 0 ? [says.skipped(named.map((text) => printable(text, 40)).join(", "))] : []),
    ...Array.from(
      groupBy(leftOut, ({ reason }) => reason),
      ([reason, group]) => says.leftOut[reason](namesOf(group.map(({ word }) => word))),
    ),
  ];
}

function requireWithinLimits(words: readonly SheetWord[], says: WorksheetTexts): void {
  if (words.length > MAX_WORDS) throw new DataError(says.tooManyWords(words.length, MAX_WORDS));
  const wordy = words.filter(
    ({ clue = "", sentence = "" }) => Math.max(clue.length, sentence.length) > MAX_CLUE_LENGTH,
  );
  if (wordy.length > 0) throw new DataError(says.clueTooLong(namesOf(wordy), MAX_CLUE_LENGTH));
}

/** The words of a request and how they are set, with a note for each choice that was made for the teacher. */
async function prepare({ loadPack, says }: SheetMaker, request: SheetRequest) {
  const { entries, lang = "en", kind } = request;
  const language = languageFor(lang, request);
  const needsDefinitions = entries.some(({ clue }) => !clue);
  const pack = await loadPack(lang, { excluded: true, definitions: needsDefinitions ? "all" : undefined });
  const listed = sheetWordsOf(entries, language, (word) => pack?.define(word));
  requireWithinLimits(listed, says);
  const words = (await KINDS[kind].prepare?.(listed, language, loadPack)) ?? listed;
  const asked: Setting = { ...request, says, language, excluded: pack?.excluded?.() ?? [] };
  const { whyLeftOut, options } = KINDS[kind];
  // A list with no clues at all is still a puzzle with a bank. In one that has some, a missing clue is a slip.
  const canUseBank = options.includes("bank") && entries.every(({ clue }) => !clue);
  const rescued = canUseBank ? words.filter((word) => whyLeftOut(word, asked) === "noClue") : [];
  const setting = rescued.length > 0 ? { ...asked, bank: true } : asked;
  return { words, setting, notes: rescued.length > 0 ? [says.bankAdded(namesOf(rescued))] : [] };
}

/** Throws a PlayerError if the list gives no sheet. */
export async function makeWorksheets(maker: SheetMaker, request: SheetRequest): Promise<Worksheets> {
  const { says, locale, pause } = maker;
  const { copies: wanted = 1, skipped = [], seed } = request;
  if (wanted > MAX_COPIES) throw new UsageError(says.tooManyCopies(MAX_COPIES));
  const kind = KINDS[request.kind];
  const { words, setting, notes } = await prepare(maker, request);
  const unsuitable = words.flatMap((word) => {
    const reason = kind.whyLeftOut(word, setting);
    return reason ? { word, reason } : [];
  });
  const usable = words.filter((word) => unsuitable.every((each) => each.word !== word));
  if (usable.length === 0) throw new DataError([says.noWords, ...leftOutNotes(unsuitable, skipped, says)].join(" "));
  const copies = await copiesOf(usable, wanted, seed, async (part, partSeed, varied) => {
    await pause?.();
    return kind.make(part, partSeed, setting, varied);
  });
  const [first = []] = copies;

  const notesOn = (puzzles: readonly Puzzle[]): string[] => {
    const unplaced = puzzles.flatMap(({ layout }) => layout.unplaced);
    const lost = unplaced.map((name) => ({ word: wordNamed(words, name), reason: "noPlace" as const }));
    return leftOutNotes([...unsuitable, ...lost], skipped, says);
  };
  const title = printable(request.title?.trim() ?? "", LONGEST_TITLE) || undefined;
  const labelsOf = (copy: number | undefined, part: number): Labels => {
    const version = copy !== undefined && copies.length > 1 && says.version(copy + 1);
    return {
      title,
      which: [version, first.length > 1 && says.part(part + 1, first.length)].filter(Boolean).join(" · "),
    };
  };
  const all = copies.flatMap((puzzles, copy) => puzzles.map((each, part) => ({ each, labels: labelsOf(copy, part) })));
  const practice = first.flatMap((each, part) =>
    each.practice ? pupilPage(each.practice, labelsOf(undefined, part), says) : [],
  );
  const sheets = all.map(({ each, labels }) => pupilPage(each.sheet, labels, says));
  const keys = all.flatMap(({ each, labels }) => keyPages(each.key, labels, notesOn([each]), says));
  const fileOf = (pages: readonly Markup[]): string =>
    printablePage({ title: title ?? says[request.kind].title, lang: locale, style: STYLE, main: html`${pages}` });

  const notTaken = unsuitable.map(({ word }) => word.word);
  return {
    page: fileOf([...practice, ...sheets, ...keys]),
    samples: [practice, sheets, keys].flatMap(([page]) => (page ? fileOf([page]) : [])),
    pupilPages: practice.length + sheets.length,
    keyPages: keys.length,
    layouts: copies.flatMap((puzzles) =>
      puzzles.map(({ layout }, part) =>
        part > 0 ? layout : { ...layout, unplaced: [...layout.unplaced, ...notTaken] },
      ),
    ),
    notes: [
      ...notes,
      ...notesOn(copies.flat()),
      ...(first.length > 1 ? [says.split(first.length)] : []),
      ...(copies.length < wanted ? [says.fewerCopies(copies.length)] : []),
      ...(kind.notes?.(usable, copies.length, setting) ?? []),
    ],
  };
}
