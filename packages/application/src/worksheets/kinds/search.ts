// A word search, and a key that rings its words.
import {
  layOutWordSearch,
  lengthsOf,
  lettersOf,
  type Placement,
  type Square,
  squaresOf,
  type WordSearchLayout,
} from "@wordgames/core/puzzles";
import { groupBy } from "../../group-by.ts";
import { html, type Markup } from "../../html.ts";
import type { Setting, SheetKind } from "../kind.ts";
import { centresOf, gridBody, inCase, letterAt, nameOf, numberAt, type Point, SIDE } from "../paper/grid.ts";
import { evenColumns } from "../paper/lists.ts";
import { KEY_HEIGHT, SHEET_HEIGHT } from "../paper/page.ts";
import { shuffled } from "../shuffle.ts";
import { alphabetical, type SheetWord, suits, wordNamed } from "../words.ts";

/** Narrow enough that rings on neighbouring diagonals stay apart. */
const RING = 0.6 * SIDE;

function ring(from: Point, to: Point): Markup {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [length, angle] = [
    Math.round(Math.hypot(across, down)),
    Math.round((Math.atan2(down, across) * 180) / Math.PI),
  ];
  return html`<rect x="${-RING / 2 - 1}" y="${-RING / 2}" width="${length + RING + 2}" height="${RING}" rx="${RING / 2}" transform="translate(${from.x} ${from.y}) rotate(${angle})"/>\n`;
}

const runOf = (entry: Placement, { language }: Setting): Square[] =>
  squaresOf(entry, lettersOf(entry.word, language).length);

function letters(
  layout: WordSearchLayout,
  { language, lowerCase }: Setting,
  lookOf?: (square: Square) => string,
): Markup {
  const centreOf = centresOf(layout);
  const drawn = layout.grid.map((line, row) =>
    line.map((letter, column) =>
      letterAt(centreOf({ row, column }), inCase(letter, language, lowerCase), lookOf?.({ row, column })),
    ),
  );
  return html`<rect width="${SIDE * layout.width}" height="${SIDE * layout.height}" rx="4"/>
<g lang="${language.tag}">${drawn}</g>`;
}

/** Rings cross in a full grid, so each word also has its number in the list at its first letter. */
function solution(layout: WordSearchLayout, listed: readonly SheetWord[], setting: Setting): Markup {
  const centreOf = centresOf(layout);
  const runs = layout.entries.map((entry) => runOf(entry, setting));
  const found = new Set(runs.flat().map(nameOf));
  const rings = runs.map((run) => run.map(centreOf)).map((run) => ring(run[0] as Point, run.at(-1) as Point));
  const numbers = Array.from(groupBy(layout.entries, nameOf).values(), (starting) => {
    const places = starting.map((entry) => 1 + listed.findIndex(({ word }) => word === entry.word));
    return numberAt(centreOf(starting[0] as Square), places.join());
  });
  const grid = letters(layout, setting, (square) => (found.has(nameOf(square)) ? "found" : "filler"));
  return html`${grid}<g class="rings">${rings}${numbers}</g>`;
}

export const search: SheetKind = {
  options: ["directions", "clues", "lowerCase"],
  whyLeftOut({ word, clue }, { language, clues }) {
    if (!suits("search", word, language)) return "length";
    return clues && clue === undefined ? "noClue" : undefined;
  },
  make(words, seed, setting) {
    const { says, language, excluded, clues, directions = "normal" } = setting;
    const names = words.map(({ word }) => word);
    const layout = layOutWordSearch(names, { ...language.rules, seed, directions, excluded });
    const placed = layout.entries.map(({ word }) => wordNamed(words, word));
    // Clues in alphabetical order would hint at their words' first letters.
    const listed = clues ? shuffled(placed, seed) : alphabetical(placed, language);
    const asked = listed.map(({ word, written, clue }, at) =>
      clues ? { label: at + 1, text: `${clue} (${lengthsOf(word, language.rules)})` } : { text: written },
    );
    const answers = listed.map(({ answer }, at) => ({ label: at + 1, text: answer }));
    const sheet = gridBody(layout, letters(layout, setting), [evenColumns(asked, language)], SHEET_HEIGHT);
    const key = gridBody(layout, solution(layout, listed, setting), [evenColumns(answers, language)], KEY_HEIGHT);
    const { title: heading, findWords, findAnswers, ways } = says.search;
    const places = layout.entries.map((entry) => `${entry.word} ${nameOf(entry)} ${entry.step}`);
    return {
      layout,
      identity: places.sort().join(),
      fits: sheet.fits,
      sheet: { ...sheet, heading, instruction: `${clues ? findAnswers : findWords} ${ways[directions]}` },
      key: { ...key, heading, instruction: says.search.key },
    };
  },
};
