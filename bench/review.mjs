// Times `wordgames review`, from start to exit, on 100,000 made-up words of each of several scripts. A list of one
// length is the worst case, since the coach can leave none of it out.
// Usage: node bench/review.mjs [runs] [language]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verdict } from "./targets.mjs";
import { BIN, envWith, median, time } from "./timing.mjs";

const WORDS = 100_000;
const TARGET_MS = 3000;
const [runs = 3, only] = process.argv.slice(2);
const range = (first, count, step = 1) =>
  Array.from({ length: count }, (_, at) => String.fromCodePoint(first + at * step));
const HINDI_SIGNS = ["", ..."ािीुूेैोौं"];
const LETTERS = {
  en: range(0x61, 26),
  fr: [..."abcdefghijklmnopqrstuvwxyzéèêàçôœ"],
  ru: range(0x430, 32),
  hi: [..."कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह"].flatMap((consonant) => HINDI_SIGNS.map((sign) => consonant + sign)),
  ko: range(0xac00, 798, 14),
};

const LISTS = [...Object.keys(LETTERS).map((lang) => [lang, 5, 5]), ["hi", 2, 7]];

/** The same words on every run. As in a real language, some letters are much commoner than others. */
function madeUpWords(letters, shortest, longest) {
  const words = new Set();
  for (let count = 0; words.size < WORDS; count++) {
    const bytes = createHash("md5").update(String(count)).digest();
    const letterAt = (_, at) => letters[Math.floor((bytes.readUInt16LE(at * 2) / 2 ** 16) ** 2 * letters.length)];
    words.add(Array.from({ length: shortest + (count % (longest - shortest + 1)) }, letterAt).join(""));
  }
  return [...words];
}

const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
try {
  console.log(`A review on ${WORDS} words; medians of ${runs} runs; target ${TARGET_MS} ms:`);
  for (const [lang, shortest, longest] of LISTS.filter(([lang]) => !only || lang === only)) {
    const [letters, name] = [LETTERS[lang], `${lang} ${shortest}-${longest}`];
    const [words, list] = [madeUpWords(letters, shortest, longest), join(folder, `${name}.txt`)];
    const ofFive = madeUpWords(letters, 5, 5).slice(0, 6);
    writeFileSync(list, words.join("\n"));
    const moves = { hangman: letters.filter((letter) => letter.length === 1).slice(0, 40), tiles: ofFive };
    const cells = [];
    for (const [game, guesses] of Object.entries({ ...moves, learndle: moves.tiles })) {
      const home = join(folder, `${name} ${game}`);
      const args = [BIN, game, "--words", list, "--lang", lang, "--length", "5", "--seed", "a", "--json"];
      const input = [...guesses, "/quit"].join("\n");
      const lines = execFileSync(process.execPath, args, { env: envWith(home), input, encoding: "utf8" });
      const played = JSON.parse(lines.trim().split("\n").at(-1)).guesses.length;
      const times = [];
      while (times.length < runs) times.push(await time({ home, args: [BIN, "review"] }));
      const ms = median(times);
      cells.push(`${game} (${played} moves) ${ms.toFixed(0)} ms: ${verdict(ms <= TARGET_MS)}`.padEnd(38));
    }
    console.log(`  ${name} letters  ${cells.join("").trimEnd()}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
