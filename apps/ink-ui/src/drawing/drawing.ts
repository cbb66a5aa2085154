import { graphemes, widthOf } from "./width.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The props of Ink's `Text` that we use. */
export interface Style {
  readonly color?: string;
  readonly backgroundColor?: string;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Span {
  readonly text: string;
  readonly style?: Style;
}

export type Line = readonly Span[];

/** Styled lines. They are data, so that a screen can measure a drawing before it chooses to show it. */
export type Drawing = readonly Line[];

export function span(text: string, style?: Style): Span {
  return { text, style };
}

export function spaces(count: number): Span {
  return span(" ".repeat(Math.max(0, count)));
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
}

export function drawingWidth(drawing: Drawing): number {
  return Math.max(0, ...drawing.map(lineWidth));
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join("");
}

export function padText(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padLine(line: Line, width: number): Line {
  return [...line, spaces(width - lineWidth(line))];
}

/** Each line in the middle of `width`. */
export function centred(drawing: Drawing, width: number = drawingWidth(drawing)): Drawing {
  return drawing.map((line) => padLine([spaces(Math.floor((width - lineWidth(line)) / 2)), ...line], width));
}

/** One under another, with `gap` blank lines between those that are not empty. */
export function stacked(drawings: readonly Drawing[], gap = 0): Drawing {
  const blanks: Drawing = Array.from({ length: gap }, () => []);
  return drawings.filter(({ length }) => length > 0).flatMap((drawing, at) => [...(at > 0 ? blanks : []), ...drawing]);
}

/** Side by side, with their tops level. */
export function beside(drawings: readonly Drawing[], gap = 0): Drawing {
  const shown = drawings.filter(({ length }) => length > 0);
  const widths = shown.map(drawingWidth);
  return Array.from({ length: Math.max(0, ...shown.map(({ length }) => length)) }, (_, row) =>
    shown.flatMap((drawing, at) => [spaces(at > 0 ? gap : 0), ...padLine(drawing[row] ?? [], widths[at] ?? 0)]),
  );
}

/** In the fewest groups of at most `most`, as even as can be. */
export function evenGroups<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / Math.max(1, most));
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** As many items on each line as fit. */
export function flowed(items: readonly Line[], width: number, gap: number): Drawing {
  const lines: Span[][] = [];
  let used = 0;
  for (const item of items) {
    const last = lines.at(-1);
    const itemWidth = lineWidth(item);
    if (last !== undefined && used + gap + itemWidth <= width) {
      last.push(spaces(gap), ...item);
      used += gap + itemWidth;
    } else {
      lines.push([...item]);
      used = itemWidth;
    }
  }
  return lines;
}

/** Text in pieces of at most `width` columns. */
export function pieces(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return flowed(
    graphemes(text).map((letter) => [span(letter)]),
    width,
    0,
  ).map(textOf);
}

export function wrapped(text: string, width: number, style?: Style): Drawing {
  const words = text.split(" ").flatMap((word) => pieces(word, width).map((piece) => [span(piece)]));
  return flowed(words, width, 1).map((line) => [span(textOf(line), style)]);
}

/** Cut to `width`, ending in `ellipsis` if anything was lost. */
export function shortened(text: string, width: number, ellipsis: string): string {
  return widthOf(text) <= width ? text : (pieces(text, width - ellipsis.length)[0] ?? "") + ellipsis;
}
