// Which form a grid takes in a window, and where its text goes.
import type { Room } from "../../hooks/use-room.tsx";

/** How a square is drawn. */
export interface Form {
  /** The columns that a square has besides its letter, without a border. */
  readonly padding: 1 | 2 | 3;
  /** What parts one row of squares from the next. */
  readonly divider?: "box" | "gap";
}

export interface GridSize {
  readonly rows: number;
  readonly columns: number;
  readonly letterWidth: number;
  /** Whether the columns have letters and the rows numbers. */
  readonly hasLabels: boolean;
}

export interface GridLayout extends GridSize {
  readonly form: Form;
  /** The columns of the window that the grid may take. */
  readonly width: number;
  readonly textWidth: number;
  readonly isTextBeside: boolean;
}

export const TIGHT: Form = { padding: 1 };
export const TEXT_GAP = 2;
export const ROW_LABEL_WIDTH = 3;
/** On each side of a grid, for the arrows that show where it goes on. */
export const ARROW_MARGIN = 1;

const TEXT_BESIDE = { narrowest: 26, widest: 56 } as const;
const WIDEST_TEXT_BELOW = 76;
const FEWEST_ROWS_BELOW = 8;

const borderOf = ({ divider }: Form): number => (divider === "box" ? 1 : 0);
const squareWidth = (form: Form, { letterWidth }: GridSize): number => letterWidth + form.padding + borderOf(form);
const squareHeight = ({ divider }: Form): number => (divider ? 2 : 1);
/** Tight squares have their spare column after the letter, so the first needs one more for the cursor. */
const frameWidth = (form: Form, { hasLabels }: GridSize): number =>
  2 * ARROW_MARGIN + Number(form.padding === 1) + borderOf(form) + (hasLabels ? ROW_LABEL_WIDTH : 0);
const frameHeight = (form: Form, { hasLabels }: GridSize): number =>
  borderOf(form) + Number(hasLabels) - Number(form.divider === "gap");

const widthOf = (form: Form, size: GridSize): number => size.columns * squareWidth(form, size) + frameWidth(form, size);

export function heightOf(form: Form, size: GridSize): number {
  return size.rows * squareHeight(form) + frameHeight(form, size);
}

/** How many rows and columns of squares are in view. */
export function squaresInView(layout: GridLayout, height: number): Pick<GridSize, "rows" | "columns"> {
  const { form, width } = layout;
  const within = (count: number, most: number): number => Math.max(1, Math.min(most, Math.floor(count)));
  return {
    rows: within((height - frameHeight(form, layout)) / squareHeight(form), layout.rows),
    columns: within((width - frameWidth(form, layout)) / squareWidth(form, layout), layout.columns),
  };
}

/** The first of `forms` in which the whole grid fits. Failing that, the grid is tight and scrolls. */
export function layOutGrid(size: GridSize, forms: readonly Form[], room: Room): GridLayout {
  // The keys take a second line.
  const height = room.height - 1;
  const besideText = room.width - TEXT_GAP - TEXT_BESIDE.narrowest;
  const laidOut = (form: Form, isTextBeside: boolean): GridLayout => {
    const width = Math.min(widthOf(form, size), isTextBeside ? besideText : room.width);
    const textWidth = isTextBeside
      ? Math.min(TEXT_BESIDE.widest, room.width - width - TEXT_GAP)
      : Math.min(WIDEST_TEXT_BELOW, room.width);
    return { ...size, form, width, textWidth, isTextBeside };
  };
  for (const form of forms) {
    const [columns, rows] = [widthOf(form, size), heightOf(form, size)];
    if (columns <= besideText && rows <= height) return laidOut(form, true);
    if (columns <= room.width && rows + FEWEST_ROWS_BELOW <= height) return laidOut(form, false);
  }
  return laidOut(TIGHT, widthOf(TIGHT, size) <= besideText || !room.isSmall);
}
