// The full-screen game in a real pseudo-terminal: time to its first frame, and from a key to the frame that shows it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { KEYS } from "../apps/ink-ui/scripts/keys.mjs";
import { PseudoTerminal, startGame } from "../apps/ink-ui/scripts/pty.mjs";
import { verdict } from "./targets.mjs";
import { quantile } from "./timing.mjs";

const RUNS = Number(process.argv[2] ?? 11);
/** Before each key, as for a fast typist. With 0, a key's time includes what was left to do after the frame before it. */
const PAUSE_MS = Number(process.argv[3] ?? 150);
const FIRST_FRAME_TARGET = 9;
/** For the 95th percentile, since the slowest key is set by whatever else the machine was doing. */
const KEY_TARGET_MS = 50;

// Four-character words that use 6,000 different characters between them.
const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
const CHINESE = ["--words", join(folder, "chinese.txt"), "--lang", "zh", "--seed", "a"];
const hanzi = (number) => String.fromCodePoint(0x4e00 + (number % 6000));
const chineseWord = (_, at) => [0, 1, 2, 3].map((place) => hanzi(at * 7 + place * 1301)).join("");
writeFileSync(CHINESE[1], Array.from({ length: 5000 }, chineseWord).join("\n"));

const STARTS = [
  { args: [], shows: "Enter choose" },
  { args: ["hangman"], shows: "? rules" },
  { args: ["tiles"], shows: "? rules" },
];

/** Each key, with what the screen shows once it has been drawn. Games are saved and animated, as they are by default. */
const PLAYS = [
  {
    name: "menu",
    args: [],
    keys: ["Hangman", "Word Guess", "Learndle"].map((game) => [KEYS.down, RegExp(`► +\\d ${game}`)]),
  },
  {
    name: "hangman",
    args: ["hangman", "--secret", "avocado"],
    keys: Array.from("eoitacs", (letter) => [letter, `"${letter}"`]),
  },
  {
    name: "tiles",
    args: ["tiles", "--secret", "crane"],
    keys: ["moist", "bulky"].flatMap((word, turn) => [
      ...Array.from(word, (letter) => [letter, `│ ${letter.toUpperCase()} │`]),
      ["\r", RegExp(`Tries left +${5 - turn}`)],
    ]),
  },
  {
    name: "crossword",
    args: ["crossword", "--seed", "a"],
    keys: Array.from("qxzj", (letter) => [letter, ` ${letter.toUpperCase()} `]),
  },
  {
    name: "hangman, 5,000 Chinese words",
    args: ["hangman", ...CHINESE],
    keys: Array.from("的是不了在人", (letter) => [letter, `"${letter}"`]),
  },
  {
    name: "tiles, 5,000 Chinese words",
    args: ["tiles", "--length", "4", ...CHINESE],
    keys: [...Array.from("的是不了", (letter) => [letter, letter]), ["\r", /Tries left +5/]],
  },
  {
    name: "hangman, 160 by 48",
    window: { columns: 160, rows: 48 },
    args: ["hangman", "--secret", "avocado"],
    keys: Array.from("eoitacs", (letter) => [letter, `"${letter}"`]),
  },
];

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function playing(args, action, window) {
  const home = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
  const game = startGame(home, args, window);
  try {
    await action(game);
  } finally {
    game.kill();
    await game.exit();
    rmSync(home, { recursive: true });
  }
}

for (const { args, shows } of STARTS) {
  const [bare, first] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await timed(() => new PseudoTerminal(process.execPath, ["-e", "0"]).exit()));
    const start = performance.now();
    await playing(args, async (game) => {
      await game.waitFor(shows);
      first.push(performance.now() - start);
    });
  }
  const [ms, node] = [quantile(first, 0.5), quantile(bare, 0.5)];
  console.log(
    `First frame, ${args[0] ?? "menu"}: ${ms.toFixed(0)} ms, ${(ms / node).toFixed(1)} times node -e 0 ` +
      `(${node.toFixed(0)} ms). Target ${FIRST_FRAME_TARGET} times: ${verdict(ms / node <= FIRST_FRAME_TARGET)}`,
  );
}

for (const { name, args, keys, window } of PLAYS) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await playing(
      args,
      async (game) => {
        await game.waitFor("Esc");
        for (const [key, shows] of keys) {
          if (PAUSE_MS > 0) await pause(PAUSE_MS);
          times.push(await timed(() => game.press(key, shows)));
        }
      },
      window,
    );
  }
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => quantile(times, share));
  // A frame costs more in a larger window, so the target is for the usual one.
  const target = window
    ? "No target"
    : `Target ${KEY_TARGET_MS} ms for the 95th percentile at 80 by 24: ${verdict(high <= KEY_TARGET_MS)}`;
  console.log(
    `Key press, ${name}: median ${median.toFixed(0)} ms, 95th percentile ${high.toFixed(0)} ms, ` +
      `slowest ${worst.toFixed(0)} ms. ${target}`,
  );
}

rmSync(folder, { recursive: true });
