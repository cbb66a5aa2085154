// Plays the built game in a pseudo-terminal, and saves some of its screens as the manual's pictures.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KEYS } from "./keys.mjs";
import { startGame } from "./pty.mjs";
import { capture, drawSvg } from "./svg.mjs";

const FOLDER = new URL("../../../docs/images/", import.meta.url);

/** The arguments, the keys, and what the screen shows once it has taken them all. */
const MENU = [[], "", "0 of 5 done"];
const HANGMAN = [["hangman", "--secret", "avocado"], "eotsarinc#", "Clue:"];
const TILES = [["tiles", "--secret", "crane"], "moist\rlunar\rreach\r", /Tries left +3/];
const LEARNDLE = [["learndle", "--secret", "number", "--player", "ann"], "queues\rlumber\rnumber\r", "Score: 30"];
const CROSSWORD = [["crossword", "--daily", "2026-01-01"], "fabric\tstratagy=\tinterior\tsco", /7 across[\s\S]*O │►/];
const SEARCH = [
  ["search", "--seed", "a"],
  `iceberg i2\rdelicious b9\r${KEYS.down}${KEYS.right.repeat(2)}\r${(KEYS.down + KEYS.right).repeat(4)}`,
  "►R",
];

const PICTURES = [
  {
    file: "full-screen.svg",
    title: "The menu, Hangman, Tiles and a won game of Learndle in the full-screen game",
    scenes: [MENU, HANGMAN, TILES, LEARNDLE],
  },
  {
    file: "full-screen-grids.svg",
    title: "A crossword and a word search in the full-screen game",
    scenes: [CROSSWORD, SEARCH],
    window: { columns: 100, rows: 26 },
  },
  {
    file: "large-window.svg",
    title: "Hangman and Tiles in a large window",
    scenes: [HANGMAN, TILES],
    window: { columns: 126, rows: 42 },
  },
];

async function shoot([args, keys, shows], window) {
  const home = mkdtempSync(join(tmpdir(), "wordgames-picture-"));
  const game = startGame(home, [...args, "--no-animation"], window);
  try {
    await game.waitFor("Esc");
    await game.press(keys, shows);
    return capture(game);
  } finally {
    game.kill();
    await game.exit();
    rmSync(home, { recursive: true });
  }
}

for (const { file, title, scenes, window } of PICTURES) {
  const captures = [];
  for (const scene of scenes) captures.push(await shoot(scene, window));
  writeFileSync(new URL(file, FOLDER), drawSvg(captures, 2, title));
}
