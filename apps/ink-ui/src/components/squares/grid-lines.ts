// A part of a grid as lines of styled text. A `Box` for each of 400 squares would take too long to lay out at each key.
import type { Square } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { pad } from "@wordgames/node";
import type { Style } from "../../theme/palettes.ts";
import type { Theme } from "../../theme/theme.ts";
import { type GridLayout, ROW_LABEL_WIDTH } from "./layout.ts";

/** How a square looks. */
export interface Face {
  /** Empty for an empty square. */
  readonly letter: string;
  readonly style?: Style;
  /** Tells its mark without colour. */
  readonly sign?: string;
  /** Whether the cursor must leave its sign in view. */
  readonly isWrong?: boolean;
  /** Present on the cursor's square. */
  readonly pointer?: string;
  readonly number?: number;
}

/** Undefined where the grid has no square. */
export type FaceAt = (square: Square) => Face | undefined;

export interface Run {
  readonly text: string;
  readonly style?: Style;
}

/** The rows and the columns that are drawn. */
export type Part = Readonly<Record<"rows" | "columns", readonly number[]>>;

function textOf({ letter, sign, pointer, number }: Face, { form, letterWidth }: GridLayout, blank: string): string {
  const width = letterWidth + form.padding;
  const shown = pad(letter || (form.divider ? "" : blank), letterWidth);
  const showsNumber = number !== undefined && letter === "" && pointer === undefined && !form.divider;
  return pad(showsNumber ? String(number).padStart(2) : `${pointer ?? " "}${shown}${sign ?? ""}`, width);
}

/** The line above a row of boxes, which has their numbers. */
function borderAbove(row: number, part: Part, layout: GridLayout, faceAt: FaceAt, theme: Theme): Run[] {
  const { glyphs, palette } = theme;
  const width = layout.letterWidth + layout.form.padding;
  const has = (at: number, column: number): boolean => faceAt({ row: at, column }) !== undefined;
  const joint = (column: number): Run => {
    const [aboveLeft, above] = [has(row - 1, column - 1), has(row - 1, column)];
    const [left, here] = [has(row, column - 1), has(row, column)];
    const arms = [aboveLeft || above, left || here, aboveLeft || left, above || here];
    return { text: glyphs.joints[Number.parseInt(arms.map(Number).join(""), 2)] ?? " ", style: palette.faint };
  };
  const edges = part.columns.flatMap((column): Run[] => {
    const number = String(faceAt({ row, column })?.number ?? "");
    const edge = has(row - 1, column) || has(row, column) ? glyphs.across : " ";
    return [joint(column), { text: number }, { text: edge.repeat(width - number.length), style: palette.faint }];
  });
  return [...edges, joint((part.columns.at(-1) ?? 0) + 1)];
}

/**
 * One column between two letters serves for the sign of the first and the pointer of the second. The pointer takes it,
 * but beside a wrong letter it points back from the other side.
 */
function tightSquares(
  faces: readonly (Face | undefined)[],
  { letterWidth }: GridLayout,
  blank: string,
  { glyphs }: Theme,
): Run[] {
  const between = (before: Face | undefined, after: Face | undefined, earlier?: Face): Run => {
    if (after?.pointer && !before?.isWrong) return { text: after.pointer, style: after.style };
    const text = before?.pointer && earlier?.isWrong ? glyphs.pointerBack : (before?.sign ?? " ");
    return { text, style: before?.style };
  };
  const squares = faces.flatMap((face, at): Run[] => [
    { text: pad(face ? face.letter || blank : "", letterWidth), style: face?.style },
    between(face, faces[at + 1], faces[at - 1]),
  ]);
  return [between(undefined, faces[0]), ...squares];
}

function rowOfSquares(row: number, part: Part, layout: GridLayout, faceAt: FaceAt, theme: Theme): Run[] {
  const { glyphs, palette } = theme;
  const blank = palette.squares.paper[0].backgroundColor ? " " : glyphs.emptySquare;
  const wall = (column: number): Run[] => {
    if (layout.form.divider !== "box") return [];
    const isWall = faceAt({ row, column }) ?? faceAt({ row, column: column - 1 });
    return [{ text: isWall ? glyphs.down : " ", style: palette.faint }];
  };
  // The walls of its four neighbours would make a gap look like an empty square.
  const isWalledIn = (column: number): boolean =>
    layout.form.divider === "box" &&
    [-1, 1].every((step) => faceAt({ row: row + step, column }) && faceAt({ row, column: column + step }));
  const gap = (column: number): Run => {
    const width = layout.letterWidth + layout.form.padding;
    return isWalledIn(column)
      ? { text: glyphs.shaded.repeat(width), style: palette.faint }
      : { text: " ".repeat(width) };
  };
  const faces = part.columns.map((column) => faceAt({ row, column }));
  const wideSquare = (column: number, at: number): Run[] => {
    const face = faces[at];
    return [...wall(column), face ? { text: textOf(face, layout, blank), style: face.style } : gap(column)];
  };
  const squares =
    layout.form.padding === 1 ? tightSquares(faces, layout, blank, theme) : part.columns.flatMap(wideSquare);
  const label = { text: pad(String(row + 1).padStart(2), ROW_LABEL_WIDTH), style: palette.muted };
  return [...(layout.hasLabels ? [label] : []), ...squares, ...wall((part.columns.at(-1) ?? 0) + 1)];
}

function columnLabels({ columns }: Part, { letterWidth, form }: GridLayout, { palette }: Theme): Run[] {
  const names = columns.map((column) => pad(` ${squareName({ row: 0, column })[0]}`, letterWidth + form.padding));
  return [{ text: " ".repeat(ROW_LABEL_WIDTH) + names.join(""), style: palette.muted }];
}

export function gridLines(part: Part, layout: GridLayout, faceAt: FaceAt, theme: Theme): Run[][] {
  const { divider } = layout.form;
  const border = (row: number): Run[][] => (divider === "box" ? [borderAbove(row, part, layout, faceAt, theme)] : []);
  const rows = part.rows.flatMap((row, at) => [
    ...border(row),
    ...(divider === "gap" && at > 0 ? [[{ text: " " }]] : []),
    rowOfSquares(row, part, layout, faceAt, theme),
  ]);
  const labels = layout.hasLabels ? [columnLabels(part, layout, theme)] : [];
  return [...labels, ...rows, ...border((part.rows.at(-1) ?? 0) + 1)];
}
