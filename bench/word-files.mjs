// Shows that ten times the words costs at most about twelve times the time and memory, in each format, and that a
// file of too many entries is refused within 5 s and 500 MB.
// Usage: node bench/word-files.mjs [runs]   (after a build)
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verdict } from "./targets.mjs";
import { BIN, envWith, REPORT_MEMORY } from "./timing.mjs";

const { strToU8, zipSync } = createRequire(new URL("../packages/word-files/", import.meta.url))("fflate");
const RUNS = Number(process.argv[2] ?? 3);
const MOST_GROWTH = 12;
const REFUSAL = { ms: 5000, mb: 500 };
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

function wordDocument(words) {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const body = lines(words, (word) => `<w:p><w:r><w:t>${word} - ${CLUE}</w:t></w:r></w:p>`);
  return zipSync({
    "word/document.xml": strToU8(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`),
  });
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
        lines(words, (word, at) => `${at + 1}. ${word}é`),
        "latin1",
      ),
  ],
  ["table.csv", 30_000, (words) => `Week 3\r\nWord,Clue\r\n${lines(words, (word) => `${word},"${CLUE}"`)}`],
  ["utf-16.tsv", 20_000, (words) => Buffer.from(`\ufeff${lines(words, (word) => `${word}\t${CLUE}`)}`, "utf16le")],
  ["objects.json", 30_000, (words) => JSON.stringify(words.map((word) => ({ word, clue: CLUE })))],
  ["entries.kvtml", 12_000, kvtml],
  ["workbook.xlsx", 12_000, workbook],
  ["notes.txt", 30_000, (words) => lines(words, (word) => `- **${word}**: ${CLUE}`)],
  ["anki.txt", 20_000, (words) => `#separator:tab\n#html:true\n${lines(words, (word) => `${word}\t<b>${CLUE}</b>`)}`],
  ["table.md", 30_000, (words) => `| Word | Clue |\n|-|-|\n${lines(words, (word) => `| ${word} | ${CLUE} |`)}`],
  ["lines.jsonl", 30_000, (words) => lines(words, (word) => JSON.stringify({ word, clue: CLUE }))],
  ["array.js", 100_000, (words) => `export const WORDS = [${lines(words, (word) => `'${word}',`)}];`],
  ["document.docx", 4_000, wordDocument],
];

/** A file's name, its start, and the piece that is repeated to fill 16 MB. */
const TOO_MANY = [
  ["lines.txt", "", "a\n"],
  ["one-line.txt", "", "é "],
  ["rows.txt", "", "a b c d\n"],
  ["cards.txt", "", "a,b;"],
  ["rows.csv", "", "a,b\n"],
  ["anki.txt", "#html:true\n", "a\tb\n"],
  ["table.md", "a|b\n-|-\n", "a|b\n"],
  ["list.json", "[", '"a",'],
  ["rows.json", "[", "[],"],
  ["lines.jsonl", "", "{}\n"],
  ["array.js", "const words = [", "'a',"],
  ["entries.kvtml", "<kvtml>", "<e/>"],
];

/** Distinct words of six letters, in no order. */
function makeWords(count) {
  const letter = (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26));
  const word = (at) => ((at * 7_368_787) % 26 ** 6).toString(26).padStart(6, "0").replace(/./g, letter);
  return Array.from({ length: count }, (_, at) => word(at));
}

/** The least time and peak memory of a few whole runs, each of which must pass a test. */
function measure(path, isRight) {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const run = spawnSync(process.execPath, [...REPORT_MEMORY, BIN, "words", "check", path, "--json"], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: envWith(),
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    const ms = performance.now() - start;
    if (!isRight(run)) throw new Error(`${path} gave the wrong result. ${run.stderr}`);
    return { ms, mb: Number(run.output[3]) / 1024 };
  });
  return { ms: Math.min(...runs.map(({ ms }) => ms)), mb: Math.min(...runs.map(({ mb }) => mb)) };
}

const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
try {
  console.log("Whole runs of `words check --json`. In brackets: the growth after taking away a run on ten words.");
  console.log(`The target for the growth of a whole run is x${MOST_GROWTH}.`);
  for (const [name, count, write] of FORMATS) {
    const [least, small, large] = [10, count, count * 10].map((size) => {
      writeFileSync(join(folder, name), write(makeWords(size)));
      return measure(
        join(folder, name),
        ({ status, stdout }) => status === 0 && JSON.parse(stdout).words.length === size,
      );
    });
    const growth = (unit) => {
      const [whole, net] = [large[unit] / small[unit], (large[unit] - least[unit]) / (small[unit] - least[unit])];
      return `${small[unit].toFixed(0)} to ${large[unit].toFixed(0)} ${unit === "mb" ? "MB" : unit}, x${whole.toFixed(1)} (x${net.toFixed(1)}): ${verdict(whole <= MOST_GROWTH)}`;
    };
    console.log(
      `${name.padEnd(19)}${`${count} to ${count * 10} words`.padEnd(25)}${growth("ms").padEnd(41)}${growth("mb")}`,
    );
  }

  console.log(`Refusing 16 MB of tiny entries; targets ${REFUSAL.ms} ms and ${REFUSAL.mb} MB:`);
  for (const [name, start, piece] of TOO_MANY) {
    writeFileSync(join(folder, name), start + piece.repeat((2 ** 24 - start.length) / Buffer.byteLength(piece)));
    const { ms, mb } = measure(join(folder, name), ({ stderr }) => stderr.includes("more than 2,500,000 entries"));
    const speed = `${ms.toFixed(0).padStart(5)} ms: ${verdict(ms <= REFUSAL.ms)}`;
    console.log(`${name.padEnd(19)}${speed.padEnd(16)}${mb.toFixed(0).padStart(6)} MB: ${verdict(mb <= REFUSAL.mb)}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
