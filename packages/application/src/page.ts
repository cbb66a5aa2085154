// A teacher's list as a page of one file.
import { gameNamed } from "@wordgames/core";
import { type Assignment, assignmentPage, packAssignment } from "@wordgames/core/classroom";
import { languageFor } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { baseLanguage } from "./locale.ts";
import type { Pack, PackNeeds } from "./packs.ts";
import { type PageWords, serializePageWords } from "./page-words.ts";
import { lexiconFor } from "./words.ts";

/** A page is sent by mail, so it takes only the words that a pupil is at all likely to answer a clue with. */
const RAREST_WORD = 0.1;
const LONGEST_WORD = 12;
const LENGTHS = Array.from({ length: LONGEST_WORD - 1 }, (_, at) => at + 2);

function likelyAnswers(pack: Pack, lengths: readonly number[]): string[] {
  const isLikely = (word: string): boolean => (pack.commonness?.(word) ?? 1) >= RAREST_WORD;
  return lengths.flatMap((length) => [
    ...(pack.dictionary(length) ?? []).filter(isLikely),
    ...(pack.moreWords?.(length) ?? []),
  ]);
}

/** To check guesses a page needs whole dictionaries, but only for the lengths of its own words. */
function guessesAt(pack: Pack, listed: readonly string[]): string[] {
  return [...new Set(listed.map(({ length }) => length))].flatMap((length) => pack.dictionary(length) ?? []);
}

/** Undefined if the game has no use for the language's words, or none are bundled. */
async function pageWordsOf({ loadPack }: App, assignment: Assignment): Promise<PageWords | undefined> {
  const { game, lang = "en", strict, realWords = false } = assignment;
  const { usesLexicon, givesClues } = gameNamed(game);
  if (!realWords && (!usesLexicon || strict)) {
    const excluded = lexiconFor(gameNamed(game)).excluded && (await loadPack(lang, { excluded: true }))?.excluded?.();
    return excluded ? { words: [], spellings: [], excluded } : undefined;
  }
  const needs: PackNeeds = { dictionaries: "all", commonness: true, lexicon: true, excluded: !givesClues };
  const pack = await loadPack(lang, needs);
  if (!pack) return undefined;
  await Promise.all(LENGTHS.map((length) => pack.lookUp?.(length)));
  const listed = assignment.words.map(({ word }) => languageFor(lang).lower(word));
  // A clue may be answered with a word of any length, but a game without clues shows how long its word is.
  const ownLengths = new Set(listed.map((word) => word.replace(/\P{L}/gu, "").length));
  const lengths = givesClues ? LENGTHS : LENGTHS.filter((length) => ownLengths.has(length));
  return {
    words: realWords ? guessesAt(pack, listed) : likelyAnswers(pack, lengths),
    spellings: listed.flatMap((word) => {
      const others = pack.spellings?.(word);
      return others ? [[word, others] as const] : [];
    }),
    excluded: (needs.excluded && pack.excluded?.()) || [],
  };
}

/** `uiLang` is the language of the page's sentences, and `readPart` gives a file of the web build's folder `page`. */
export async function pageOf(
  app: App,
  assignment: Assignment,
  uiLang: string,
  readPart: (name: string) => Promise<string>,
): Promise<string> {
  const packed = packAssignment(assignment, app);
  const [page, words] = await Promise.all([assignmentPage(packed, uiLang, readPart), pageWordsOf(app, assignment)]);
  if (words === undefined) return page;
  const notices = await readPart(`notices-${baseLanguage(assignment.lang)}.txt`);
  const carried = `<script id="words" type="text/plain">${serializePageWords(words)}</script>${notices}`;
  return page.replace('<script id="list"', (list) => carried + list);
}
