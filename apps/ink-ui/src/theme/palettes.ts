import type { CrosswordSquare, Mark, Message } from "@wordgames/core";
import type { TextProps } from "ink";

export type Style = Pick<TextProps, "color" | "backgroundColor" | "bold" | "inverse" | "underline" | "strikethrough">;
export type Paint = "wood" | "rope" | "skin" | "shirt" | "trousers" | "grass" | "gold" | "snow" | "petal";

type SquareMarks = Readonly<Record<NonNullable<CrosswordSquare["mark"]>, Style>>;

/** The squares of a crossword or a word search. */
interface SquareStyles {
  /** Squares without boxes take these in turn, so that each stands apart from the next. */
  readonly paper: readonly [Style, Style];
  readonly cursor: Style;
  /** The current entry, or the line that is being chosen. */
  readonly chosen: Style;
  /** Found words take these in turn. */
  readonly found: readonly Style[];
  readonly marks: SquareMarks;
  readonly marksOnFill: SquareMarks;
}

export interface Palette {
  readonly accent: Style;
  readonly muted: Style;
  /** Rules and empty tiles, which carry no meaning. */
  readonly faint: Style;
  readonly selected: Style;
  readonly tones: Readonly<Record<Message["tone"], Style>>;
  readonly marks: Readonly<Record<Mark, Style>>;
  /** An untried key, where there is a gap between keys. */
  readonly key: Style;
  readonly squares: SquareStyles;
  readonly paints: Readonly<Partial<Record<Paint, string>>>;
}

const shade = (index: number): string => `ansi256(${index})`;
const ink = (index: number, bold = false): Style => ({ color: shade(index), bold });
const filled = (text: number, fill: number): Style => ({ ...ink(text, true), backgroundColor: shade(fill) });

const [BLACK, WHITE] = [16, 231];
const BOLD: Style = { bold: true };
const INVERSE: Style = { bold: true, inverse: true };

function marks(right: Style, elsewhere: Style, absent: Style): Record<Mark, Style> {
  return { right, elsewhere, absent, miss: BOLD, untried: BOLD };
}

// The background is unknown, so text is either the terminal's own colour or a middle shade that shows on black and white.
const STANDARD: Palette = {
  accent: ink(32, true),
  muted: ink(244),
  faint: ink(242),
  selected: filled(WHITE, 25),
  tones: { info: {}, good: ink(35, true), bad: ink(167, true), warning: ink(166, true) },
  marks: marks(filled(BLACK, 71), filled(BLACK, 178), ink(244)),
  key: filled(WHITE, 60),
  squares: {
    paper: [filled(BLACK, 254), filled(BLACK, 251)],
    cursor: filled(BLACK, 220),
    chosen: filled(BLACK, 117),
    found: [114, 183, 216, 218, 149].map((fill) => filled(BLACK, fill)),
    marks: { right: ink(35, true), wrong: ink(167, true), revealed: ink(32, true) },
    marksOnFill: { right: ink(22, true), wrong: ink(160, true), revealed: ink(19, true) },
  },
  paints: {
    wood: shade(94),
    rope: shade(137),
    skin: shade(214),
    shirt: shade(32),
    trousers: shade(61),
    grass: shade(28),
    gold: shade(220),
    snow: shade(152),
    petal: shade(205),
  },
};

const PLAIN_MARKS: SquareMarks = { right: BOLD, wrong: BOLD, revealed: BOLD };

const NO_COLOUR: Palette = {
  accent: BOLD,
  muted: {},
  faint: {},
  selected: INVERSE,
  tones: { info: {}, good: BOLD, bad: BOLD, warning: BOLD },
  marks: marks(INVERSE, BOLD, {}),
  key: BOLD,
  squares: {
    paper: [{}, {}],
    cursor: { bold: true, underline: true },
    chosen: INVERSE,
    found: [INVERSE],
    marks: PLAIN_MARKS,
    marksOnFill: PLAIN_MARKS,
  },
  paints: {},
};

/** Blue and orange stay apart in every common kind of colour blindness, and no text is grey. */
const HIGH_CONTRAST: Palette = {
  ...NO_COLOUR,
  marks: marks(filled(WHITE, 27), filled(BLACK, 208), {}),
  squares: { ...NO_COLOUR.squares, cursor: filled(BLACK, 208), chosen: filled(WHITE, 27) },
};

function sixteenColours(right: Style): Palette {
  const yellow: Style = { color: "black", backgroundColor: "yellow" };
  return {
    ...NO_COLOUR,
    marks: marks(right, yellow, {}),
    squares: { ...NO_COLOUR.squares, cursor: yellow, found: [right] },
  };
}

/** `depth` is in bits, as Node's `getColorDepth` gives it. */
export function paletteFor(depth: number, highContrast: boolean): Palette {
  if (depth < 4) return NO_COLOUR;
  if (depth >= 8) return highContrast ? HIGH_CONTRAST : STANDARD;
  return sixteenColours(
    highContrast ? { color: "whiteBright", backgroundColor: "blue" } : { color: "black", backgroundColor: "green" },
  );
}
