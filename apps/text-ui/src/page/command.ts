import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { type App, DataError, openSeries, rulesOf, UsageError } from "@wordgames/application";
import { definitionsOf } from "@wordgames/application/classroom/definitions";
import { lackingClues, misfitsOf, wordsApart } from "@wordgames/application/classroom/grid-fit";
import { asHandOut } from "@wordgames/application/classroom/hand-out";
import { requestOfAssignment } from "@wordgames/application/classroom/pupil/pupil";
import { scormPackageOf } from "@wordgames/application/classroom/scorm/package";
import { gridSizeOf } from "@wordgames/application/game-words";
import { pageOf } from "@wordgames/application/page";
import { gameNamed, gameText, type WordEntry } from "@wordgames/core";
import { type Assignment, playableWords } from "@wordgames/core/classroom";
import { plural } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";
import { entriesOf } from "@wordgames/core/words/lists";
import { chooseLanguage } from "@wordgames/languages";
import {
  appFor,
  type ExaminedFile,
  type MenuOptions,
  openWordFile,
  print,
  printNotes,
  withSettings,
} from "@wordgames/node";
import { writeOutput } from "@wordgames/node/write-output";
import { confirmBeforeWriting } from "../words/before-writing.ts";

const FLAGS = {
  hard: "--hard",
  strict: "--strict",
  dictation: "--dictation",
  realWords: "--real-words",
  directions: "--directions",
  cluesOnly: "--clues",
} as const;

interface PageRequest extends MenuOptions, Pick<Assignment, "length" | keyof typeof FLAGS> {
  readonly words: string;
  readonly out: string;
  readonly name?: string;
  readonly scorm?: boolean;
  /** What commander calls `cluesOnly`. */
  readonly clues?: boolean;
}

/** The build copies them from the web app. */
const readPart = (name: string): Promise<string> => readFile(join(import.meta.dirname, "page", name), "utf8");

function assignmentOf(game: string, file: ExaminedFile, request: PageRequest): Assignment {
  const { name, group, length, hard, strict, dictation, realWords, directions, cluesOnly, figure } = request;
  return {
    game,
    words: entriesOf(file),
    lang: file.lang,
    listName: name ?? group ?? parse(request.words).name,
    figure,
    length,
    anyLength: length === undefined,
    hard,
    strict,
    dictation,
    realWords,
    directions,
    cluesOnly,
  };
}

const listed = (words: Iterable<string>): string => printable([...words].join(", "), 400);

/** The list with the bundled definitions where its game needs a clue, and notes on how it then fits a grid. */
async function readyForGrid(app: App, given: Assignment): Promise<[Assignment, notes: string[]]> {
  if (gridSizeOf(given.game) === undefined) return [given, []];
  const defined = await definitionsOf(app, lackingClues(given), given.lang);
  const words = given.words.map((entry) => ({ ...entry, clue: entry.clue || defined.get(entry.word) }));
  const assignment = { ...given, words };
  const [lacking, apart] = [lackingClues(assignment).map(({ word }) => word), wordsApart(assignment)];
  const notes = [
    defined.size > 0 && `These have no clue, so they get their built-in definitions: ${listed(defined.keys())}.`,
    lacking.length > 0 && `Left out, because they have no clue: ${listed(lacking)}.`,
    ...misfitsOf(app, assignment).map(({ word, reason }) => `"${printable(word, 40)}" is left out, because ${reason}.`),
    apart.length > 0 &&
      `These do not join the others, so pupils get them in a small grid afterwards: ${listed(apart)}.`,
  ];
  return [assignment, notes.filter((note) => note !== false)];
}

async function makePage(
  given: Assignment,
  { uiLang, scorm }: Pick<PageRequest, "uiLang" | "scorm">,
): Promise<[page: string | Uint8Array, played: readonly WordEntry[]]> {
  try {
    const app = appFor({ save: false });
    const [assignment, notes] = await readyForGrid(app, given);
    // Opening it as a pupil would says best why a list leaves nothing to play.
    await openSeries(app, requestOfAssignment(assignment));
    printNotes(notes);
    const words = playableWords(assignment);
    // The same list under the same name is the same test, so a page can be made again with a better clue.
    const handOut = asHandOut({ ...assignment, words }, assignment.listName ?? "");
    const page = await (scorm ? scormPackageOf : pageOf)(app, handOut, chooseLanguage([uiLang]).lang, readPart);
    return [page, words];
  } catch (error) {
    throw error instanceof RangeError || error instanceof UsageError ? new DataError(error.message) : error;
  }
}

export async function writePage(game: string, given: PageRequest): Promise<void> {
  const request = { ...given, cluesOnly: given.clues };
  const { title } = gameText(game);
  // It also keeps a slip of the hand from writing over the list.
  if (request.scorm && !/\.zip$/i.test(request.out))
    throw new UsageError("With --scorm, --out must end in .zip, or no learning platform will take the package.");
  if (!request.scorm && !/\.html?$/i.test(request.out))
    throw new UsageError("--out must end in .html, or no browser will open the page.");
  for (const rule of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    if (request[rule] && !rulesOf(gameNamed(game)).includes(rule))
      throw new UsageError(`${title} has no option ${FLAGS[rule]}.`);
  }
  const settled = await withSettings(request);
  printNotes(settled.notes);
  const options = await confirmBeforeWriting(settled.options);
  if (options === undefined) return;
  const { file, notes } = await openWordFile(options);
  printNotes(notes);
  const [page, played] = await makePage(assignmentOf(game, file, { ...request, group: options.group }), options);
  writeOutput(page, options);
  // An entry such as `grey/gray` counts once if it is asked once.
  const covered = new Set(played.flatMap(({ word, spellings = [] }) => [word, ...spellings]));
  const all = played.length + entriesOf(file).filter(({ word }) => !covered.has(word)).length;
  print([`Wrote ${printable(request.out)}: ${title}, with ${played.length} of the list's ${plural(all, "word")}.`]);
}
