import { DataError, requirePack, UsageError } from "@wordgames/application";
import { gameNamed, NoWordError } from "@wordgames/core";
import { type SelfplayOptions, selfplay } from "@wordgames/core/coach";
import { appFor, type MenuOptions, openWordFile, print, printNotes, readList } from "@wordgames/node";
import { showProgress } from "../screen/progress.ts";
import { JsonReport } from "./json-report.ts";
import { type Run, TextReport } from "./text-report.ts";

interface SelfplayFlags extends MenuOptions, Omit<Run, "game"> {
  readonly guesses?: string;
  readonly opener?: string;
}

/** Has the solver play every word that suits the game, and prints how it did. */
export function runSelfplay(request: SelfplayOptions & Run & { readonly json?: boolean }): void {
  const { game, effort, hard, json } = request;
  // A report takes the games one at a time, so that a long list's are never all in memory.
  const report = json ? new JsonReport({ game, effort, hard }) : new TextReport({ game, effort, hard });
  // JSON is written as it comes, so on the same terminal a bar would break into it.
  const onProgress = json && process.stdout.isTTY ? undefined : showProgress;
  let done = 0;
  try {
    onProgress?.(0, 1);
    const result = selfplay({
      ...request,
      onGame(played, total) {
        report.add(played);
        onProgress?.(++done, total);
      },
    });
    print(report.finish(result));
  } catch (error) {
    onProgress?.(1, 1);
    if (!(error instanceof RangeError)) throw error;
    throw error instanceof NoWordError ? new DataError(error.message) : new UsageError(error.message);
  }
}

/** Reads the files that the flags name. Without them, the bundled words are played and guessed. */
export async function selfplayCommand(game: string, flags: SelfplayFlags): Promise<void> {
  const { opener, hard, effort, json, phrases, guesses: path } = flags;
  const { list, notes } = await readList(flags);
  const lang = list?.lang ?? flags.lang;
  const guessed = path === undefined ? undefined : await openWordFile({ words: path, lang, phrases });
  printNotes([...notes, ...(guessed?.notes ?? [])]);
  const length = gameNamed(game).lengths?.usual;
  const pack = list ? undefined : await requirePack(appFor(flags), lang, { dictionaries: "all" });
  const bundled = pack?.answers("normal").filter((word) => length === undefined || word.length === length);
  const words = list?.words ?? bundled ?? [];
  const guesses = guessed?.file.words ?? (length ? pack?.dictionary(length) : undefined);
  runSelfplay({ game, words, guesses, opener, hard, effort, lang, ownLetters: pack?.ownLetters, json });
}
