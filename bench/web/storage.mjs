// The home screen and a move with 100,000 games in the browser, against the same with none.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { englishWords } from "../../packages/core/dist/en/index.js";
import { Series } from "../../packages/core/dist/index.js";
import { exportFile, storeRecord } from "../../packages/core/dist/records/index.js";
import { median } from "../timing.mjs";
import { slowDown, timeKey } from "./key-timing.mjs";
import { openGame, report } from "./site.mjs";

const GAMES = 100_000;
/** Each daily puzzle and each friend's puzzle has a place of its own, and some are left unfinished. */
const PLACES = 5000;
const UNFINISHED = 200;
const MOST_TIMES = 2;
const HOUR = 3_600_000;

/** All of them are one player's, which is the hardest case. A few real games are copied to one every hour. */
function backup() {
  const words = englishWords();
  const played = (seed, letters) => {
    const saved = [];
    const keeper = { now: () => new Date(), save: (record) => void saved.push(record) };
    const series = new Series({ game: "hangman", words, seed, keeper });
    for (const letter of letters) if (series.getSnapshot().phase === "playing") series.send(letter);
    return storeRecord(saved.at(-1), () => "words");
  };
  const finished = Array.from({ length: 50 }, (_, seed) => played(seed, "etaoinsrhldcumfpgwybvkxjqz"));
  const begun = played("begun", "e");
  const records = Array.from({ length: GAMES + UNFINISHED }, (_, count) => {
    const at = Date.now() - (count + 1) * HOUR;
    const times = { startedAt: at, updatedAt: at, day: new Date(at).toISOString().slice(0, 10) };
    return { ...(count < UNFINISHED ? begun : finished[count % finished.length]), id: `copy-${count}`, ...times };
  });
  const places = records.slice(0, PLACES).map(({ player, id }) => [player, `#/puzzle/${id}`, id]);
  return exportFile(records, () => words, { places });
}

async function fill(page, file) {
  const start = performance.now();
  await page.goto("#/settings");
  await page.getByLabel("Import").setInputFiles(file);
  await page.getByText(`${GAMES.toLocaleString("en")} games added`).waitFor({ timeout: 600_000 });
  report("Importing them, at full speed", `${((performance.now() - start) / 1000).toFixed(0)} s`);
}

/** From the start of the page's load until the menu is there. */
async function timeHome(page) {
  await page.goto("about:blank");
  await page.goto("./");
  const shown = await page.waitForFunction(() => document.querySelector(".games") && performance.now());
  return shown.jsonValue();
}

async function timeMoves(page, round) {
  await openGame(page, `#/play/hangman?seed=${round}&maxWrongGuesses=25`);
  const times = [];
  for (const letter of "zqxjk") times.push(await timeKey(page, letter));
  return times;
}

export async function measure(site, { rounds }) {
  console.log(`With ${GAMES.toLocaleString("en")} games on the disk, against none (target ${MOST_TIMES} times):`);
  const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
  const profiles = await Promise.all(["full", "none"].map((name) => site.newProfile(join(folder, name))));
  try {
    const pages = await Promise.all(profiles.map((profile) => profile.newPage()));
    writeFileSync(join(folder, "backup.json"), backup());
    await fill(pages[0], join(folder, "backup.json"));
    const [home, move] = [pages.map(() => []), pages.map(() => [])];
    for (const page of pages) await slowDown(page);
    for (let round = 0; round < 2 * rounds; round++) {
      for (const [side, page] of pages.entries()) {
        home[side].push(await timeHome(page));
        move[side].push(...(await timeMoves(page, round)));
      }
    }
    for (const [label, times] of Object.entries({ "The home screen": home, "A move": move })) {
      const [full, none] = times.map(median);
      report(
        label,
        `${full.toFixed(0)} ms against ${none.toFixed(0)}; ${(full / none).toFixed(2)} times`,
        full <= MOST_TIMES * none,
      );
    }
  } finally {
    await Promise.all(profiles.map((profile) => profile.close()));
    rmSync(folder, { recursive: true });
  }
}
