// Shows that ten times the words costs at most about twelve times the time and memory, in each format.
// Usage: node bench/word-files.mjs [runs]   (after a build)
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN, envWith, REPORT_MEMORY } from "./timing.mjs";

const { strToU8, zipSync } = createRequire(new URL("../packages/word-files/", import.meta.url))("fflate");
const RUNS = Number(process.argv[2] ?? 3);
const MOST_GROWTH = 12;
const CLUE = "One of many, and short";

const lines = (words, line) => words.map(line).join("\r\n");

function workbook(words) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const row = (_word, at) =>
    `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>${at + 1}</v></c><c r="B${at + 1}" t="s"><v>0</v></c></row>`;
  const parts = {
    "xl/workbook.xml": '<workbook><sheets><sheet name="Words" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="1.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst>${lines([CLUE, ...words], (text) => `<si><t>${text}</t></si>`)}</sst>`,
    "xl/1.xml": `<worksheet><sheetData>${lines(words, row)}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

function kvtml(words) {
  const entry = (word) =>
    `<entry><translation id="0"><text>${word}</text><comment>${CLUE}</comment></translation></entry>`;
  return `<kvtml version="2.0"><entries>${lines(words, entry)}</entries></kvtml>`;
}

/** A file's name, the number of words in its smaller form, and how to write it. */
const FORMATS = [
  ["plain.txt", 100_000, (words) => words.join("\r\n")],
  [
    "numbered-1252.txt",
    30_000,
    (words) =>
      Buffer.from(
        lines(words, (word, at) => `${at + 1}. É${word}`),
        "latin1",
      ),
  ],
  ["table.csv", 30_000, (words) => `Week 3\r\nWord,Clue\r\n${lines(words, (word) => `${word},"${CLUE}"`)}`],
  ["utf-16.tsv", 20_000, (words) => Buffer.from(`\ufeff${lines(words, (word) => `${word}\t${CLUE}`)}`, "utf16le")],
  ["objects.json", 30_000, (words) => JSON.stringify(words.map((word) => ({ word, clue: CLUE })))],
  ["entries.kvtml", 12_000, kvtml],
  ["workbook.xlsx", 12_000, workbook],
];

/** Distinct words of six letters, in no order. */
function makeWords(count) {
  const letter = (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26));
  const word = (at) => ((at * 7_368_787) % 26 ** 6).toString(26).padStart(6, "0").replace(/./g, letter);
  return Array.from({ length: count }, (_, at) => word(at));
}

/** The least time and peak memory of a few whole runs. */
function measure(path, count) {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const run = spawnSync(process.execPath, [...REPORT_MEMORY, BIN, "words", "check", path, "--json"], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: envWith(),
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    const ms = performance.now() - start;
    if (run.status !== 0 || JSON.parse(run.stdout).words.length !== count) {
      throw new Error(`${path} did not give its ${count} words. ${run.stderr}`);
    }
    return { ms, mb: Number(run.output[3]) / 1024 };
  });
  return { ms: Math.min(...runs.map(({ ms }) => ms)), mb: Math.min(...runs.map(({ mb }) => mb)) };
}

const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
try {
  console.log("Whole runs of `words check --json`. In brackets: the growth after taking away a run on ten words.");
  for (const [name, count, write] of FORMATS) {
    const [least, small, large] = [10, count, count * 10].map((size) => {
      writeFileSync(join(folder, name), write(makeWords(size)));
      return measure(join(folder, name), size);
    });
    const growth = (unit) => {
      const [whole, net] = [large[unit] / small[unit], (large[unit] - least[unit]) / (small[unit] - least[unit])];
      if (whole > MOST_GROWTH) process.exitCode = 1;
      return `${small[unit].toFixed(0)} to ${large[unit].toFixed(0)} ${unit === "mb" ? "MB" : unit}, x${whole.toFixed(1)} (x${net.toFixed(1)})`;
    };
    console.log(
      `${name.padEnd(19)}${`${count} to ${count * 10} words`.padEnd(25)}${growth("ms").padEnd(33)}${growth("mb")}`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
