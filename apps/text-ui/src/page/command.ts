import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { DataError, openSeries, UsageError } from "@wordgames/application";
import { requestOfAssignment } from "@wordgames/application/classroom";
import { gameNamed, gameText } from "@wordgames/core";
import { type Assignment, assignmentPage, packAssignment, playableWords } from "@wordgames/core/classroom";
import { plural } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";
import { chooseLanguage } from "@wordgames/languages";
import {
  appFor,
  type MenuOptions,
  openWordFile,
  print,
  printNotes,
  type WordFile,
  withSettings,
} from "@wordgames/node";
import { writeOutput } from "@wordgames/node/write-output";

interface PageRequest extends MenuOptions {
  readonly words: string;
  readonly out: string;
  readonly name?: string;
  readonly length?: number;
  readonly hard?: boolean;
}

/** The build copies them from the web app. */
const readPart = (name: string): Promise<string> => readFile(join(import.meta.dirname, "page", name), "utf8");

function assignmentOf(game: string, { words, written, clues, lang }: WordFile, request: PageRequest): Assignment {
  const { name, group, length, hard, figure } = request;
  return {
    game,
    words: words.map((word) => ({ word: written?.get(word) ?? word, clue: clues.get(word) })),
    lang,
    listName: name ?? group ?? parse(request.words).name,
    figure,
    length,
    anyLength: length === undefined,
    hard,
  };
}

async function pack(assignment: Assignment): Promise<{ readonly packed: string; readonly count: number }> {
  try {
    // Opening it as a pupil would says best why a list leaves nothing to play.
    await openSeries(appFor({ save: false }), requestOfAssignment(assignment));
    const words = playableWords(assignment);
    return { packed: packAssignment({ ...assignment, words }), count: words.length };
  } catch (error) {
    throw error instanceof RangeError || error instanceof UsageError ? new DataError(error.message) : error;
  }
}

export async function writePage(game: string, request: PageRequest): Promise<void> {
  const { title } = gameText(game);
  // It also keeps a slip of the hand from writing over the list.
  if (!/\.html?$/i.test(request.out))
    throw new UsageError("--out must end in .html, or no browser will open the page.");
  if (request.hard && !gameNamed(game).options.includes("hard")) throw new UsageError(`${title} has no hard mode.`);
  const { options, notes } = await withSettings(request);
  const { file, notes: fileNotes } = await openWordFile(options);
  printNotes([...notes, ...fileNotes]);
  const { packed, count } = await pack(assignmentOf(game, file, request));
  writeOutput(await assignmentPage(packed, chooseLanguage([options.uiLang]).lang, readPart), options);
  print([
    `Wrote ${printable(request.out)}: ${title}, with ${count} of the list's ${plural(file.words.length, "word")}.`,
  ]);
}
