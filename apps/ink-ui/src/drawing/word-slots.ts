import { beside, centred, type Drawing, evenGroups, padText, span, stacked } from "./drawing.ts";
import { largeTile, outlined, type Pen } from "./tiles.ts";
import { capital } from "./width.ts";

/** A position in the word. `fresh` was found by the last guess, and `missed` is only shown because the game is over. */
export interface Slot {
  readonly state: "hidden" | "found" | "fresh" | "missed" | "sign";
  readonly text: string;
}

export type SlotSize = "small" | "medium" | "large";

const isSpace = ({ text }: Slot): boolean => text === " ";

/** A sign such as a hyphen never has a tile or a line under it, and a hidden letter always has. */
function drawSlot({ state, text }: Slot, size: SlotSize, pen: Pen): Drawing {
  const { palette, letterWidth } = pen;
  const letter = padText(capital(text, pen.lang), letterWidth);
  const styles = { fresh: palette.accent, found: palette.tones.good, missed: palette.tones.bad };
  const style = state === "hidden" || state === "sign" ? { bold: true } : styles[state];
  // Among small blanks, a gap between words is easily missed.
  if (size === "small" && text === " ") return [[span(padText("/", letterWidth), palette.muted)]];
  if (size === "small") return [[span(state === "hidden" ? "_".repeat(letterWidth) : letter, style)]];
  if (size === "medium") {
    const under = state === "sign" ? [] : [span(pen.glyphs.slot.repeat(letterWidth + 2), palette.muted)];
    return [[span(` ${letter} `, style)], under];
  }
  if (state === "sign") return [[], [span(` ${letter} `, style)], []];
  if (state === "found") return largeTile(` ${letter} `, "right", pen);
  return outlined(` ${letter} `, letterWidth + 2, style, state === "hidden" ? palette.muted : style, pen);
}

/** Lines of at most `most` slots, broken between words where that can be done. */
function breakLines(slots: readonly Slot[], most: number): Slot[][] {
  const lines: Slot[][] = [];
  let rest = slots;
  while (rest.length > most) {
    const space = rest.slice(0, most + 1).findLastIndex(isSpace);
    const wordEnd = rest.findIndex(isSpace);
    const word = rest.slice(0, wordEnd < 0 ? undefined : wordEnd);
    const line = space > 0 ? rest.slice(0, space) : (evenGroups(word, most)[0] ?? []);
    lines.push(line);
    rest = rest.slice(line.length + (space > 0 ? 1 : 0));
  }
  return [...lines, [...rest]];
}

export function drawWord(slots: readonly Slot[], size: SlotSize, width: number, pen: Pen, gap = 0): Drawing {
  const slotWidth = pen.letterWidth + { small: 0, medium: 2, large: 4 }[size];
  const lines = breakLines(slots, Math.floor((width + 1) / (slotWidth + 1)));
  // A single word is easier to read small than in two pieces, and so is a phrase of many lines.
  const mostLines = Math.min(slots.filter(isSpace).length + 1, size === "medium" ? 2 : Infinity);
  if (size !== "small" && lines.length > mostLines) {
    return drawWord(slots, size === "large" ? "medium" : "small", width, pen, gap);
  }
  const drawn = lines.map((line) => line.map((slot) => drawSlot(slot, size, pen)));
  return centred(
    stacked(
      drawn.map((line) => beside(line, 1)),
      size === "small" ? gap : 0,
    ),
  );
}
