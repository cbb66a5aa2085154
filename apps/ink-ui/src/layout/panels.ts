// The parts of a game's screen that stand beside either kind of board.
import type { Fact, Mark, Outcome, Round } from "@wordgames/core";
import { printable } from "@wordgames/core/internal";
import { type Drawing, flowed, type Line, lineWidth, padText, span, stacked, wrapped } from "../drawing/drawing.ts";
import { keyCap, type Pen } from "../drawing/tiles.ts";
import { capitals, widthOf } from "../drawing/width.ts";

const LONGEST_GAUGE = 12;
const LEGEND: readonly Mark[] = ["right", "elsewhere", "absent"];

function gauge({ view }: Round, { glyphs, palette }: Pen): Line {
  const { allowed, remaining } = view;
  if (allowed === null || remaining === null || allowed > LONGEST_GAUGE) return [];
  const style = remaining <= 2 ? palette.tones.bad : palette.tones.good;
  return [
    span(`  ${glyphs.full.repeat(remaining)}`, style),
    span(glyphs.empty.repeat(allowed - remaining), palette.muted),
  ];
}

/** In two columns where there is room, and otherwise run on. */
export function drawFacts(facts: readonly Fact[], round: Round, width: number, pen: Pen): Drawing {
  const labelWidth = Math.max(0, ...facts.map(({ label }) => widthOf(label))) + 2;
  return facts.flatMap(({ id, label, value }) => {
    const isLetters = id === "found" || (id === "tried" && round.view.guesses.length > 0);
    const shown = span(isLetters ? capitals(value, pen.lang) : value, { bold: true });
    const line = [span(padText(label, labelWidth), pen.palette.muted), shown];
    const tight = [span(`${label} `, pen.palette.muted), shown];
    const forms = [[...line, ...(id === "remaining" ? gauge(round, pen) : [])], line, tight];
    const fitting = forms.find((form) => lineWidth(form) <= width);
    if (fitting !== undefined) return [fitting];
    const closed = id === "found" && widthOf(shown.text) > width ? shown.text.replaceAll(" ", "") : shown.text;
    return [...wrapped(label, width, pen.palette.muted), ...wrapped(closed, width, shown.style)];
  });
}

/** What the marks that are in use mean. It is one line even when there are none yet. */
export function drawLegend({ board }: Round, width: number, pen: Pen): Drawing {
  const tiles = board.shape === "grid" ? board.rows.flat() : board.tried;
  const items = LEGEND.flatMap((mark) => {
    const example = tiles.find((tile) => tile.mark === mark);
    return example === undefined ? [] : [[keyCap(example, pen), span(` ${mark}`, pen.palette.muted)]];
  });
  return items.length === 0 ? [[]] : flowed(items, width, 2);
}

export function drawBank({ view }: Round, width: number, titled: boolean, pen: Pen): Drawing {
  if (view.bank === undefined) return [];
  const widest = Math.max(...view.bank.map(widthOf));
  const words = view.bank.map((word) => {
    const isSpent = view.guesses.includes(word) && word !== view.secret;
    const text = isSpent ? "-".repeat(widest) : padText(capitals(word, pen.lang), widest);
    return [span(text, isSpent ? pen.palette.muted : pen.palette.accent)];
  });
  return [...(titled ? [[span("Word bank", pen.palette.muted)]] : []), ...flowed(words, width, titled ? 2 : 1)];
}

/** The end of a game. `gap` is the blank lines between its parts. */
export function drawOutcome(outcome: Outcome, round: Round, width: number, gap: number, pen: Pen): Drawing {
  const { tones, accent } = pen.palette;
  const word = capitals(printable(outcome.secret), pen.lang);
  const parts = [
    wrapped(outcome.headline, width, round.view.status === "won" ? tones.good : tones.bad),
    [...wrapped(word, width, accent), ...(outcome.definition ? wrapped(outcome.definition, width) : [])],
    outcome.lines.flatMap((line) => wrapped(line, width)),
  ];
  return stacked(parts, gap);
}
