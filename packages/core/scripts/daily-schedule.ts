// Made the daily schedule, once. Running it again would change every day's puzzle, past days included.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { WordGenerator } from "../src/lists/word-generator.ts";
import { fairBank } from "../src/solver/bank/fair-bank.ts";
import { makeRandom, pick } from "../src/words/random.ts";
import { DATA_FOLDER } from "./word-sources.ts";

const SCHEDULE_FOLDER = new URL("../src/daily/schedule/", import.meta.url);
const OVERWRITE = "--change-every-puzzle";
/** Each cycle is longer than a year. They differ, so that the same four puzzles do not come round together. */
const DAYS = { hangman: 733, guess: 731, learndle: 549, tiles: 700 };

const answers = readFileSync(new URL("answers/normal.txt", DATA_FOLDER), "utf8").trimEnd().split("\n");
const secrets = new Set<string>();

function unusedWords(min: number, max: number): string[] {
  return answers.filter((word) => word.length >= min && word.length <= max && !secrets.has(word));
}

function drawSecrets(game: keyof typeof DAYS, unused: readonly string[]): string[] {
  if (unused.length < DAYS[game]) throw new RangeError(`Only ${unused.length} words are left for ${game}.`);
  const generator = new WordGenerator(unused, { seed: `daily ${game}` });
  const drawn = Array.from({ length: DAYS[game] }, () => generator.getWord());
  for (const word of drawn) secrets.add(word);
  return drawn;
}

/** The bank comes first, and the secret is drawn evenly from it. */
function drawFairGames(): string[] {
  const random = makeRandom("daily learndle secrets");
  const lengths = new WordGenerator(["4", "5", "6"], { seed: "daily learndle lengths" });
  return Array.from({ length: DAYS.learndle }, (_, day) => {
    const length = Number(lengths.getWord());
    const bank = fairBank(unusedWords(length, length), { seed: `daily learndle ${day}` });
    const secret = pick(bank, random);
    secrets.add(secret);
    return [secret, ...bank].join(" ");
  });
}

if (existsSync(SCHEDULE_FOLDER) && !process.argv.includes(OVERWRITE)) {
  console.error(`The daily schedule is frozen: a new one changes every day's puzzle. To do that, add ${OVERWRITE}.`);
  process.exitCode = 1;
} else {
  const schedule = {
    learndle: drawFairGames(),
    tiles: drawSecrets("tiles", unusedWords(5, 5)),
    hangman: drawSecrets("hangman", unusedWords(6, 10)),
    guess: drawSecrets("guess", unusedWords(6, 10)),
  };
  mkdirSync(SCHEDULE_FOLDER, { recursive: true });
  for (const [game, lines] of Object.entries(schedule)) {
    writeFileSync(new URL(`${game}.txt`, SCHEDULE_FOLDER), `${lines.join("\n")}\n`);
  }
}
