import {
  checkWord,
  GAMES,
  type Language,
  languageFor,
  printable,
  type SelfplayOptions,
  selfplay,
  whyUnsuitable,
} from "@wordgames/core/internal";
import { DataError, UsageError } from "@wordgames/node";
import { print } from "../screen/output.ts";
import { JsonReport } from "./json-report.ts";
import { ProgressBar } from "./progress-bar.ts";
import { TextReport } from "./text-report.ts";

/** Unlike the solver, the command takes words that do not suit the game, which it counts, and an unchecked opener. */
export interface SelfplayRequest extends SelfplayOptions {
  readonly json: boolean;
}

function openerProblem(
  opener: string,
  { game, words, guesses }: SelfplayRequest,
  language: Language,
): string | undefined {
  const definition = GAMES[game];
  const length = language.count(opener);
  if (!definition.grid) return length === 1 ? undefined : "is not one letter";
  const unsuitable = whyUnsuitable(opener, definition, {}, language);
  if (unsuitable) return unsuitable;
  if (!words.some((word) => language.count(word) === length)) return `has ${length} letters, and no word to play does`;
  const known = game !== "tiles" || !guesses || guesses.includes(opener) || words.includes(opener);
  return known ? undefined : "is in neither the words nor the guesses";
}

function readOpener(typed: string, request: SelfplayRequest, language: Language): string {
  const check = checkWord(typed, language);
  const problem = check.ok ? openerProblem(check.word, request, language) : `cannot be played: ${check.reason}`;
  if (check.ok && problem === undefined) return check.word;
  throw new UsageError(`The opener "${printable(typed, 40)}" ${problem}.`);
}

/** Has the solver play every word that suits the game, and prints how it did. */
export function runSelfplay(request: SelfplayRequest): void {
  const { game, effort } = request;
  const definition = GAMES[game];
  const language = languageFor(request.lang);
  const words = request.words.filter((word) => whyUnsuitable(word, definition, {}, language) === undefined);
  if (words.length === 0) {
    const needs = definition.grid
      ? `, which takes single words of ${definition.grid.min} to ${definition.grid.max} letters`
      : "";
    throw new DataError(`No word of the list suits ${definition.title}${needs}.`);
  }
  const opener = request.opener === undefined ? undefined : readOpener(request.opener, { ...request, words }, language);

  const run = { game, effort, opener, skipped: request.words.length - words.length };
  const report = request.json ? new JsonReport(run) : new TextReport(run);
  // JSON is written as it comes, so on the same terminal a bar would break into it.
  const progress = request.json && process.stdout.isTTY ? undefined : new ProgressBar(words.length, process.stderr);
  selfplay({ ...request, words, opener }, (played) => {
    report.add(played);
    progress?.advance();
  });
  progress?.clear();
  print(report.finish());
}
