import type { KeyHint } from "../layout/sheet.ts";
import type { App, Screen } from "./app.ts";

const hint = (key: string, label: string): KeyHint => ({ key, label });

/** The keys that work on a screen now. */
export function keysOf(screen: Screen, app: App): KeyHint[] {
  const { upDown, leftRight } = app.look.glyphs;
  const exit = hint("Esc", app.exitLabel);
  switch (screen.kind) {
    case "play":
      return (screen.overlay ?? screen).keys;
    case "picker":
      return [hint(upDown, "move"), hint("Enter", "choose"), exit];
    case "setup":
      return [hint("Enter", "play"), hint(upDown, "move"), hint(leftRight, "change"), exit];
    case "naming":
      return [hint("Enter", "done"), exit];
    case "reader":
      return [exit];
    case "stats": {
      const players = screen.players.length > 1 ? [hint("p", "next player")] : [];
      return screen.shown === undefined ? [exit] : [hint(leftRight, "game"), hint("-+", "month"), ...players, exit];
    }
  }
}
