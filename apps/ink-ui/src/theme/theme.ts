import { WriteStream } from "node:tty";
import type { Messages } from "@wordgames/core/messages";
import { texts as englishTexts, type InkTexts } from "@wordgames/languages/en/texts/ink-ui";
import { type DisplayOptions, inEachLanguage, messagesFor, textsFor } from "@wordgames/node";
import { FIGURES, type FigureArt } from "../pictures/figures.ts";
import { GLYPHS, type Glyphs } from "./glyphs.ts";
import { type Palette, paletteFor } from "./palettes.ts";

export interface Theme {
  readonly palette: Palette;
  readonly glyphs: Glyphs;
  readonly figure: FigureArt;
  /** The app's own sentences, those that it shares with the text UI, and the library's. */
  readonly text: InkTexts;
  readonly shared: ReturnType<typeof textsFor>;
  readonly messages: Messages;
  /** Whether a tile tells its mark by its shape. Otherwise it has brackets. */
  readonly shapedTiles: boolean;
  readonly animated: boolean;
  /** Whether screens are told in sentences, and not drawn. */
  readonly spoken: boolean;
  /** False on a terminal that knows no escape sequences. */
  readonly takesEscapes: boolean;
}

const ownTextsFor = inEachLanguage("ink-ui", englishTexts);

function colourDepth(env: NodeJS.ProcessEnv): number {
  if (env.NO_COLOR) return 1;
  // Node takes `CI` to mean a log file, but we only ever draw on a terminal.
  const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
  return /256color/.test(env.TERM ?? "") && env.FORCE_COLOR !== "0" ? 8 : WriteStream.prototype.getColorDepth(rest);
}

export function themeFor(options: DisplayOptions, env: NodeJS.ProcessEnv): Theme {
  const takesEscapes = env.TERM !== "dumb";
  // A dumb terminal cannot move its cursor, and what suits a screen reader suits it too.
  const spoken = options.screenReader === true || env.INK_SCREEN_READER === "true" || !takesEscapes;
  const glyphs = options.ascii || spoken ? GLYPHS.ascii : GLYPHS.unicode;
  const text = ownTextsFor(options);
  const depth = colourDepth(env);
  return {
    palette: paletteFor(depth, options.highContrast === true),
    glyphs,
    figure: FIGURES[options.figure ?? "gallows"],
    // In ASCII the arrow keys are named in words.
    text: glyphs.blocks ? { ...text, keys: { ...text.keys, upDown: "↑↓", leftRight: "←→", arrows: "←↑↓→" } } : text,
    shared: textsFor(options),
    messages: messagesFor(options),
    shapedTiles: glyphs.blocks && depth >= 4,
    animated: options.animation !== false && !spoken,
    spoken,
    takesEscapes,
  };
}
