import { gameNamed } from "@wordgames/core";
import { type ClueRow, coachPuzzle, type PuzzleAdvice } from "@wordgames/core/coach";
import { packOptions } from "@wordgames/core/menu";
import type { Messages } from "@wordgames/core/messages";
import { languageFor } from "@wordgames/core/words";
import { loadPack } from "../words/load-pack.ts";
import type { BuiltPack } from "../words/pack-files.ts";

/** `word` is any text as long as the secret, which decides the dictionary to fetch. */
export async function askCoach(
  game: string,
  rows: readonly ClueRow[],
  word: string,
  built: BuiltPack,
  messages: Messages,
): Promise<PuzzleAdvice> {
  const length = languageFor(built.lang).count(word) || undefined;
  const dictionaries = [length ?? gameNamed(game).lengths?.usual ?? 0];
  const [pack, english] = await Promise.all([
    loadPack(built, { level: "normal", dictionaries }),
    built.lang === "en" ? import("@wordgames/core/en/commonness") : undefined,
  ]);
  const { words, lang, ownLetters, dictionary } = packOptions(pack);
  const commonness = english?.englishCommonness;
  return coachPuzzle(gameNamed(game), rows, { words, lang, ownLetters, dictionary, commonness, length, messages });
}
