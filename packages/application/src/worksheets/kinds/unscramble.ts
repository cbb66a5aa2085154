// Words with their letters mixed up, each beside a line.
import { type GameSetup, gameNamed } from "@wordgames/core";
import { html } from "../../html.ts";
import type { Setting, SheetKind } from "../kind.ts";
import { inCase } from "../paper/grid.ts";
import { bankBlock, inLanguage } from "../paper/lists.ts";
import { emOf, emsOf, LARGEST_TYPE, LINE_HEIGHT, linesOf, sum, typeToFit } from "../paper/measure.ts";
import { KEY_HEIGHT, SHEET_HEIGHT } from "../paper/page.ts";
import { answerColumnFor, type Cell, emptyCell, lineWidthFor, rowsBody, textCell } from "../paper/rows.ts";
import { RACK_LETTER } from "../paper/style.ts";
import { shuffled } from "../shuffle.ts";
import { alphabetical, comparable, type SheetWord, suits } from "../words.ts";
import { withAnagrams } from "./anagrams.ts";

/** In millimetres, for the letters and for the line. */
const WIDEST = 85;
const WIDEST_BESIDE_CLUES = 60;
/** Enough to find the one order of three letters that is no word. */
const MOST_DRAWS = 40;

interface Scramble extends SheetWord {
  /** Its letters as they are printed. */
  readonly shown: readonly string[];
}

/** The game deals each scramble, so the same rules keep rude words and near-answers off the paper. */
function drawScramble(word: string, seed: string, { language, excluded }: Setting): string {
  let shuffles = 0;
  const setup = gameNamed("unscramble").deal?.({
    drawn: [word],
    words: [word],
    language,
    excluded,
    seed,
    shuffled: (items) => shuffled(items, `${seed}:${word}:${shuffles++}`),
    clueOf: () => undefined,
    spellingsOf: () => [word],
    rules: {},
  });
  return (setup as GameSetup & { readonly scramble: string }).scramble;
}

/** Letters that make a word in every order, such as those of `on`, are left as one. */
function scrambleOf({ word, anagrams }: SheetWord, seed: string, setting: Setting): string[] {
  const { language } = setting;
  let scramble = drawScramble(word, seed, setting);
  for (let draw = 1; draw < MOST_DRAWS && anagrams?.includes(comparable(scramble, language)); draw++)
    scramble = drawScramble(word, `${seed}:draw ${draw}`, setting);
  return language.split(scramble);
}

const widthsOf = (letters: readonly string[]): number[] =>
  letters.map((letter) => Math.max(RACK_LETTER, emsOf(letter, true)));

function rackCell(letters: readonly string[], width: number, { language }: Setting): Cell {
  const widths = widthsOf(letters);
  return {
    width,
    markup: html`<span class="rack" ${inLanguage(language)}>${letters.map((letter) => html`<span>${letter}</span>`)}</span>`,
    heightAt: (points) => linesOf(widths, 0, width / emOf(points)) * LINE_HEIGHT * emOf(points),
  };
}

/** The letters, the line, and then any clue. */
function pupilRows(asked: readonly Scramble[], setting: Setting): ReturnType<typeof rowsBody> {
  const { says, language, bank, clues } = setting;
  const widest = clues ? WIDEST_BESIDE_CLUES : WIDEST;
  const ems = Math.max(...asked.map(({ shown }) => sum(widthsOf(shown)))) + 0.5;
  // A long list has small type anyway, so its clues get the room that large letters would need.
  const rackWidth = Math.min(widest, ems * emOf(clues && asked.length > 20 ? 10 : LARGEST_TYPE));
  const line = emptyCell("line", clues ? Math.min(widest, lineWidthFor(asked)) : WIDEST);
  const rows = asked.map(({ shown, clue = "" }) => [
    rackCell(shown, rackWidth, setting),
    line,
    ...(clues ? [textCell(clue, inLanguage(language))] : []),
  ]);
  const listed = alphabetical(asked, language).map(({ written }) => written);
  const above = bank ? bankBlock(says.bank, listed, language) : undefined;
  return rowsBody(rows, { room: SHEET_HEIGHT, isWrittenIn: true, above, largest: typeToFit(ems, rackWidth) });
}

export const unscramble: SheetKind = {
  options: ["bank", "clues", "lowerCase"],
  prepare: withAnagrams,
  whyLeftOut: ({ word }, { language }) => (suits("unscramble", word, language) ? undefined : "oneLetter"),
  make(words, seed, setting) {
    const { says, language, lowerCase } = setting;
    const asked = shuffled(words, seed).map((word) => {
      const letters = scrambleOf(word, seed, setting);
      return { ...word, letters, shown: letters.map((letter) => inCase(letter, language, lowerCase)) };
    });
    const [lang, { width, largest }] = [inLanguage(language), answerColumnFor(words)];
    const sheet = pupilRows(asked, setting);
    const key = rowsBody(
      asked.map(({ answer, shown }) => [textCell(answer, lang, width, true), textCell(shown.join(""), lang)]),
      { room: KEY_HEIGHT, isWrittenIn: false, isRuled: true, largest },
    );
    const { title: heading, instruction } = says.unscramble;
    return {
      layout: { entries: asked.map(({ word, letters }) => ({ word, letters })), unplaced: [] },
      identity: asked.map(({ word }) => word).join(),
      fits: sheet.fits && key.fits,
      sheet: { ...sheet, heading, instruction },
      key: { ...key, heading, instruction: says.unscramble.key },
    };
  },
};
