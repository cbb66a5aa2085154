// Plays the built game in a pseudo-terminal, and saves four of its screens as the README's picture.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startGame } from "./pty.mjs";
import { capture, drawSvg } from "./svg.mjs";

const FOLDER = new URL("../../../docs/images/", import.meta.url);

/** The arguments, the keys, and what the screen shows once it has taken them all. */
const SCENES = [
  [[], "", "Enter choose"],
  [["hangman", "--secret", "avocado"], "eotsarinc#", "Clue:"],
  [["tiles", "--secret", "crane"], "moist\rlunar\rreach\rcr", "│ R │"],
  [["learndle", "--secret", "number", "--player", "ann"], "queues\rlumber\rnumber\r", "Score: 30"],
];

const captures = [];
for (const [args, keys, shows] of SCENES) {
  const home = mkdtempSync(join(tmpdir(), "wordgames-picture-"));
  const game = startGame(home, [...args, "--no-animation"]);
  try {
    await game.waitFor("Esc");
    await game.press(keys, shows);
    captures.push(capture(game));
  } finally {
    game.kill();
    await game.exit();
    rmSync(home, { recursive: true });
  }
}
mkdirSync(FOLDER, { recursive: true });
const title = "The menu, Hangman, Tiles and a won game of Learndle in the full-screen game";
writeFileSync(new URL("full-screen.svg", FOLDER), drawSvg(captures, 2, title));
