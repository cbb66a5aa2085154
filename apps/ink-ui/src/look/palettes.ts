import type { Mark, Message } from "@wordgames/core";
import type { Style } from "../drawing/drawing.ts";

export type FigurePaint = "wood" | "rope" | "skin" | "shirt" | "trousers" | "grass" | "gold";

export interface Palette {
  readonly accent: Style;
  readonly muted: Style;
  /** Rules and empty tiles, which carry no meaning. */
  readonly faint: Style;
  readonly selected: Style;
  readonly tones: Readonly<Record<Message["tone"], Style>>;
  /** A tile is filled where its style has a background or is inverse. */
  readonly tiles: Readonly<Record<Mark, Style>>;
  /** The colour of the brackets on a filled tile, where it is quieter than the letter's. */
  readonly brackets: Readonly<Partial<Record<Mark, string>>>;
  readonly keys: Readonly<Record<Mark, Style>>;
  readonly figure: Readonly<Partial<Record<FigurePaint, string>>>;
}

const shade = (index: number): string => `ansi256(${index})`;
const ink = (index: number, bold = false): Style => ({ color: shade(index), bold });
const filled = (text: number, fill: number): Style => ({ ...ink(text, true), backgroundColor: shade(fill) });

const [BLACK, WHITE] = [16, 231];
const BOLD: Style = { bold: true };
const INVERSE: Style = { bold: true, inverse: true };

function marks(right: Style, elsewhere: Style, wrong: Style, untried: Style): Record<Mark, Style> {
  return { right, elsewhere, absent: wrong, miss: wrong, untried };
}

// The background is unknown, so text is either the terminal's own colour or a middle shade that shows on black and white.
const STANDARD: Palette = {
  accent: ink(32, true),
  muted: ink(244),
  faint: ink(243),
  selected: filled(WHITE, 25),
  tones: { info: {}, good: ink(29, true), bad: ink(167, true), warning: ink(166, true) },
  tiles: marks(filled(WHITE, 28), filled(BLACK, 178), filled(WHITE, 240), BOLD),
  brackets: { right: shade(114), elsewhere: shade(94), absent: shade(247) },
  keys: marks(filled(WHITE, 28), filled(BLACK, 178), ink(244), filled(WHITE, 60)),
  figure: {
    wood: shade(94),
    rope: shade(137),
    skin: shade(214),
    shirt: shade(32),
    trousers: shade(61),
    grass: shade(28),
    gold: shade(220),
  },
};

/** Blue and orange stay apart in every common kind of colour blindness, and no text is grey. */
const HIGH_CONTRAST: Palette = {
  accent: BOLD,
  muted: {},
  faint: {},
  selected: INVERSE,
  tones: { info: {}, good: BOLD, bad: BOLD, warning: BOLD },
  tiles: marks(filled(WHITE, 21), filled(BLACK, 214), {}, BOLD),
  brackets: {},
  keys: marks(filled(WHITE, 21), filled(BLACK, 214), {}, INVERSE),
  figure: {},
};

const NO_COLOUR: Palette = {
  ...HIGH_CONTRAST,
  tiles: marks(INVERSE, BOLD, {}, BOLD),
  keys: marks(INVERSE, BOLD, {}, BOLD),
};

function sixteenColours(right: Style): Palette {
  const elsewhere = { color: "black", backgroundColor: "yellow" };
  return { ...NO_COLOUR, tiles: marks(right, elsewhere, {}, BOLD), keys: marks(right, elsewhere, {}, BOLD) };
}

/** `depth` is in bits, as Node's `getColorDepth` gives it. */
export function paletteFor(depth: number, highContrast: boolean): Palette {
  if (depth < 4) return NO_COLOUR;
  if (depth >= 8) return highContrast ? HIGH_CONTRAST : STANDARD;
  return sixteenColours(
    highContrast ? { color: "whiteBright", backgroundColor: "blue" } : { color: "black", backgroundColor: "green" },
  );
}
