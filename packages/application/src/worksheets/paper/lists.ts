// The text that goes with a puzzle: clues or words in columns, and a word bank.
import type { Language } from "@wordgames/core/words";
import { html, type Markup } from "../../html.ts";
import { emOf, emsOf, LARGEST_TYPE, LINE_HEIGHT, linesOf, mm, sum, textHeight } from "./measure.ts";
import { PAGE } from "./page.ts";

export const COLUMN_GAP = 6;
/** In ems: the room for a number, the space under an item, and the rest of the style sheet's spaces. */
export const SPACES = { label: 1.8, item: 0.25, heading: 1.6, above: 0.9, bankWords: 1.6, bankEdge: 0.5 } as const;

/** In millimetres: a bank's frame, and the gap under it. */
const BANK_RULES = 2;

export interface Block {
  readonly markup: Markup;
  heightAt(points: number): number;
}

export interface Item {
  /** A number. Without one, the item has a box to tick. */
  readonly label?: number;
  readonly text: string;
}

export interface Column {
  readonly heading?: string;
  readonly items: readonly Item[];
}

/** The attributes of text in the words' language. */
export const inLanguage = ({ tag }: Language): Markup => html`lang="${tag}" dir="auto"`;

/** A column with more text is wider, so that all end at about the same height. */
function widthsOf(columns: readonly Column[]): number[] {
  const room = PAGE.width - COLUMN_GAP * (columns.length - 1);
  const amounts = columns.map(({ items }) => sum(items.map(({ text }) => emsOf(text))));
  const weights = amounts.map((amount) => (columns.length === 2 ? amount + sum(amounts) / 2 : 1));
  return weights.map((weight) => (room * weight) / sum(weights));
}

export function columnsBlock(all: readonly Column[], language: Language): Block {
  const columns = all.filter(({ items }) => items.length > 0);
  const widths = widthsOf(columns);
  const heights = columns.map(({ heading, items }, at) => {
    const texts = items.map(({ text }) => textHeight(text));
    return (points: number): number => {
      const width = (widths[at] as number) - SPACES.label * emOf(points);
      const spaces = SPACES.above + (heading ? SPACES.heading : 0) + SPACES.item * items.length;
      return sum(texts.map((height) => height(points, width))) + spaces * emOf(points);
    };
  });
  const line = ({ label, text }: Item): Markup =>
    html`<li><b>${label ?? html`<i></i>`}</b> <span ${inLanguage(language)}>${text}</span></li>\n`;
  const drawn = columns.map(
    ({ heading, items }, at) =>
      html`<div style="width:${mm(widths[at] as number)}">${heading && html`<h2>${heading}</h2>`}<ul>${items.map(line)}</ul></div>`,
  );
  return {
    markup: html`<div class="columns">${drawn}</div>`,
    heightAt: (points) => Math.max(0, ...heights.map((height) => height(points))),
  };
}

/** Items down as many columns as the longest of them allows. */
export function evenColumns(items: readonly Item[], language: Language): Block {
  const widest = (Math.max(...items.map(({ text }) => emsOf(text))) + SPACES.label) * emOf(LARGEST_TYPE) + COLUMN_GAP;
  const rows = Math.ceil(items.length / Math.max(2, Math.min(5, Math.floor(PAGE.width / widest))));
  const columns = Array.from({ length: Math.ceil(items.length / rows) }, (_, at) => ({
    items: items.slice(at * rows, (at + 1) * rows),
  }));
  return columnsBlock(columns, language);
}

/** A remark for the pupil, in the language of the instructions. */
export function remarkBlock(text: string): Block {
  const height = textHeight(text);
  return {
    markup: html`<p class="remark">${text}</p>`,
    heightAt: (points) => height(points, PAGE.width) + SPACES.above * emOf(points),
  };
}

export function bankBlock(label: string, words: readonly string[], language: Language): Block {
  const pieces = words.map((word) => emsOf(word));
  return {
    markup: html`<p class="bank"><b>${label}</b> ${words.map((word) => html`<span ${inLanguage(language)}>${word}</span> `)}</p>`,
    heightAt(points) {
      const width = (PAGE.width - BANK_RULES) / emOf(points) - 2 * SPACES.bankEdge;
      const lines = linesOf([emsOf(label, true), ...pieces], SPACES.bankWords, width);
      return (lines * (LINE_HEIGHT + SPACES.item) + 2 * SPACES.bankEdge + SPACES.above) * emOf(points) + BANK_RULES;
    },
  };
}
