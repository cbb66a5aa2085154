#!/usr/bin/env node
// Sessions of `wordgames --json`. To record them, run this file on a build of the first release:
//   node checks/compatibility/transcripts.mjs RELEASE/apps/text-ui/dist/main.js > checks/compatibility/fixtures/transcripts.jsonl
// The bundled words may be edited, so a session deals from them only by a date, a code or a secret.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));
const HINTS = "/hint e /hint a /hint";

/** Each session has a data folder of its own. A run is its arguments, then " < " and its lines of input. */
export const SESSIONS = {
  hangman: [
    "hangman --secret avocado < o o 7 ab /nonsense /help z a v c d",
    "hangman --secret ice-cream --max-wrong 2 < c x z",
    "hangman --secret piña --lang es < n Ñ /quit",
    `hangman --words words.txt --seed a --length 5 < ${HINTS}`,
    `hangman --words words.txt --seed b --evil < ${HINTS} o i u`,
    "hangman --words clues.csv --seed a < /clue e /quit",
  ],
  "word guess": [
    "guess --secret elephant < l e ! p h a n t",
    "guess --secret cœur --lang fr --max-guesses 4 < o x y z",
    `guess --words words.txt --seed c < ${HINTS} /quit`,
    "guess --words phrases.txt --phrases --seed a < a e /quit",
  ],
  learndle: [
    "learndle --secret number < cat numb3r queues queues NUMBER",
    "learndle --secret word --player zoe < aaaa bbbb cccc",
    "learndle --words words.txt --seed a --length 5 < /hint slate /hint /quit",
    "learndle --words words.txt --seed a --length 5 --fair < /hint slate /hint /quit",
  ],
  tiles: [
    "tiles --secret diets < zzzzz four buddy buddy diets",
    "tiles --secret float --hard < balsa crane float",
    "tiles --words words.txt --seed a < aaaaa bbbbb /hint ccccc ddddd eeeee fffff",
    "tiles --words words.txt --guesses words.txt --seed b --length 6 < zzzzzz /hint number /hint /quit",
    "tiles --words words.txt --seed a --evil < slate /hint moist /hint bulky /quit",
  ],
  daily: [
    ...["hangman", "guess", "learndle", "tiles"].map((game) => `${game} --daily 2026-03-01 < /quit`),
    "tiles --daily 2026-03-02 --hard < crane",
    "tiles --daily 2026-03-02 < /quit",
    "tiles --daily 2026-03-02",
  ],
  codes: [
    "hangman --puzzle PDMVSQC30XBZ3SJ11NDS < n ñ x y",
    "guess --puzzle RYYM4FFHBXDKG7XNJ86MHFR < c /quit",
    "learndle --puzzle X3J7KTHPJDGKJNDJVFS76142TC181H8KP74TV8J8M73W64M67XGMW3NYP1PR3SGT < /hint /quit",
    "tiles --puzzle 6DFJ5THXS30 < zzzzz buddy crane diets",
    "tiles --puzzle n0368w9pg8o < zzzzz /quit",
    "hangman --puzzle 6DFJ5THXS30",
  ],
  "saved games": [
    "tiles --words words.txt --seed a --player ann < slate",
    "resume --player ann < /hint moist /quit",
    "review --player ann",
    "hangman --words clues.csv --seed b --player ann < /clue e t a o i n s h r d l c u m",
    "review --player ann",
    "learndle --words words.txt --seed a --player bob < /quit",
    "guess --words clues.csv --seed a --player bob --no-save < /quit",
    "stats --player ann",
    "stats --all",
  ],
  "word files": ["words check words.txt", "words check clues.csv", "words check phrases.txt --phrases"],
  selfplay: [
    ...["hangman", "guess", "learndle", "tiles"].map((game) => `selfplay ${game} --words short.txt`),
    "selfplay tiles --words short.txt --guesses words.txt --opener slate",
  ],
  errors: [
    "hangman --secret r2d2",
    "hangman --words missing.txt",
    "hangman --nonsense",
    "hangman --secret fig --daily",
    "tiles --length 3",
    "tiles --puzzle NOTACODE",
    "tiles --daily 2026-02-30",
    "resume",
    "review",
  ],
};

/** The exit code and the JSON lines of each run. */
export function record(bin, runs) {
  const home = mkdtempSync(join(tmpdir(), "wordgames-released-"));
  try {
    return runs.map((run) => {
      const [command, typed = ""] = run.split(" < ");
      const { status, stdout } = spawnSync(process.execPath, [bin, ...command.split(" "), "--json"], {
        cwd: FIXTURES,
        env: { ...process.env, WORDGAMES_HOME: home },
        input: typed.replaceAll(" ", "\n"),
        encoding: "utf8",
      });
      return { run, status, lines: stdout.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [] };
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [session, runs] of Object.entries(SESSIONS)) {
    for (const run of record(resolve(process.argv[2]), runs)) console.log(JSON.stringify({ session, ...run }));
  }
}
