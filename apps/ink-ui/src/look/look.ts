import { WriteStream } from "node:tty";
import { ASCII, type Glyphs, UNICODE } from "./glyphs.ts";
import { type Palette, paletteFor } from "./palettes.ts";

/** The display options, as commander gives them. */
export interface DisplayOptions {
  readonly animation?: boolean;
  readonly ascii?: boolean;
  readonly highContrast?: boolean;
  readonly screenReader?: boolean;
}

export interface Look {
  readonly palette: Palette;
  readonly glyphs: Glyphs;
  readonly animated: boolean;
  readonly spoken: boolean;
}

function colourDepth(env: NodeJS.ProcessEnv): number {
  if (env.NO_COLOR) return 1;
  // Node takes `CI` to mean a log file, but we only ever draw on a terminal.
  const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
  return /256color/.test(env.TERM ?? "") && env.FORCE_COLOR !== "0" ? 8 : WriteStream.prototype.getColorDepth(rest);
}

export function lookFor(options: DisplayOptions, env: NodeJS.ProcessEnv): Look {
  // A dumb terminal cannot move its cursor, and what suits a screen reader suits it too.
  const spoken = options.screenReader === true || env.INK_SCREEN_READER === "true" || env.TERM === "dumb";
  return {
    palette: paletteFor(colourDepth(env), options.highContrast === true),
    glyphs: options.ascii || spoken ? ASCII : UNICODE,
    animated: options.animation !== false && !spoken,
    spoken,
  };
}
