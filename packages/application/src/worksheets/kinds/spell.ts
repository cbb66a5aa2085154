// A page to learn spellings from, a test, and what the teacher reads out.
import { html } from "../../html.ts";
import type { Setting, SheetKind } from "../kind.ts";
import { inLanguage } from "../paper/lists.ts";
import { KEY_HEIGHT, PAGE, SHEET_HEIGHT } from "../paper/page.ts";
import {
  answerColumnFor,
  CELL_GAP,
  type Cell,
  cellsMarkup,
  emptyCell,
  lineWidthFor,
  NUMBER_WIDTH,
  rowsBody,
  textCell,
} from "../paper/rows.ts";
import { shuffled } from "../shuffle.ts";
import { namesOf, type SheetWord } from "../words.ts";
import { withPrompts } from "./test-prompts.ts";

const TICK_BOX = 4.5;
const HEADS_HEIGHT = 7;
const MOST_TRIES = 3;
const LONE_LINE = 120;

/** Longer words get fewer tries, so that each try has room. */
function practiceRows(words: readonly SheetWord[], { says, language }: Setting): ReturnType<typeof rowsBody> {
  const { width: wordWidth, largest } = answerColumnFor(words);
  const room = PAGE.width - NUMBER_WIDTH - CELL_GAP - wordWidth;
  const beside = TICK_BOX + 2 * CELL_GAP;
  const needed = 3.6 * Math.max(...words.map(({ written }) => written.length)) + beside;
  const count = Math.max(1, Math.min(MOST_TRIES, Math.floor(room / needed)));
  const tries = Array.from({ length: count }, () => [
    emptyCell("line", room / count - beside),
    emptyCell("box", TICK_BOX),
  ]).flat();
  const head = (text: string, width: number | undefined): Cell => ({ markup: html`${text}`, width });
  const heads = [
    head(says.practice.look, wordWidth),
    ...tries.map(({ look, width }) => head(look === "line" ? says.practice.write : "", width)),
  ];
  const rows = words.map(({ answer }) => [textCell(answer, inLanguage(language), wordWidth, true), ...tries]);
  const above = { markup: html`<div class="heads"><b></b>${cellsMarkup(heads)}</div>`, heightAt: () => HEADS_HEIGHT };
  return rowsBody(rows, { room: SHEET_HEIGHT, isWrittenIn: true, isRuled: true, above, largest });
}

export const spell: SheetKind = {
  options: [],
  prepare: withPrompts,
  whyLeftOut: () => undefined,
  make(words, seed, setting) {
    const { says, language } = setting;
    const [asked, lang] = [shuffled(words, seed), inLanguage(language)];
    const [lineWidth, { width, largest }] = [lineWidthFor(words), answerColumnFor(words)];
    const hasPrompts = words.some(({ prompt }) => prompt);
    const practice = practiceRows(words, setting);
    const test = rowsBody(
      asked.map((word) =>
        hasPrompts ? [emptyCell("line", lineWidth), textCell(word.prompt ?? "", lang)] : [emptyCell("line", LONE_LINE)],
      ),
      { room: SHEET_HEIGHT, isWrittenIn: true },
    );
    const key = rowsBody(
      asked.map(({ answer, sentence, clue }) => [
        textCell(answer, lang, width, true),
        textCell(sentence ?? clue ?? "", lang),
      ]),
      { room: KEY_HEIGHT, isWrittenIn: false, isRuled: true, largest },
    );
    return {
      layout: { entries: asked.map(({ word }) => ({ word })), unplaced: [] },
      identity: asked.map(({ word }) => word).join(),
      fits: practice.fits && test.fits && key.fits,
      practice: { ...practice, heading: says.practice.title, instruction: says.practice.instruction },
      sheet: { ...test, heading: says.spell.title, instruction: says.spell.instruction },
      key: { ...key, heading: says.spell.title, instruction: says.spell.key },
    };
  },
  notes(words, copies, { says }) {
    const unprompted = words.filter(({ prompt }) => prompt === undefined);
    if (unprompted.length === 0) return [];
    const readOut = unprompted.length === words.length ? says.spell.readAll : says.spell.readOut(namesOf(unprompted));
    return copies > 1 ? [readOut, says.spell.ownOrder] : [readOut];
  },
};
