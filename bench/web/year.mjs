// How soon a teacher's year opens in the browser, for a class and for a school.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { squareName } from "../../packages/core/dist/board/index.js";
import { resultCode } from "../../packages/core/dist/classroom/index.js";
import { englishWords } from "../../packages/core/dist/en/index.js";
import { gameNamed, restoreGame, Series } from "../../packages/core/dist/index.js";
import { median } from "../timing.mjs";
import { report } from "./site.mjs";

const [WEEKS, WORDS] = [36, 15];
const [CLASS, SCHOOL] = [30, 300];
const TARGET = { ms: 1000, times: 12 };
const DAY = 86_400_000;
/** Each view, with its address and what is there once it has been drawn. */
const VIEWS = {
  "This week": ["#/report", ".one-list tbody tr"],
  "The term": ["#/report/term", ".term tbody tr"],
  "A pupil's page": ["#/report/pupil?name=Pupil+7", ".marks li"],
};

function spell(options, slips) {
  const series = new Series(options);
  for (const _ of options.words) {
    const word = series.getDictation();
    for (const line of [...(slips.includes(word) ? [`${word}e`] : []), word, "y"]) series.send(line);
  }
}

/** Pupils with the same words share a grid here, since laying out thousands would take minutes. */
const grids = new Map();

function fillGrid({ keeper, ...options }, slips) {
  const key = JSON.stringify(options.words);
  const keep = (record) => void grids.set(key, record.game);
  if (!grids.has(key)) new Series({ ...options, keeper: { now: keeper.now, save: keep } });
  const game = restoreGame(grids.get(key));
  for (const { id, word, squares } of restoreGame(grids.get(key)).giveUp().entries) {
    if (slips.includes(word)) game.hint();
    game.guess(id ? `${id} ${word}` : `${word} ${squareName(squares[0])}`);
  }
  const [now, { player, listName: list }] = [keeper.now(), options];
  const dealt = { id: String(now.getTime()), startedAt: now.getTime(), day: now.toISOString().slice(0, 10) };
  keeper.save({ ...dealt, player, list, game: game.toJSON(), assisted: slips.length > 0, result: { status: "won" } });
}

/** A pupil slips on every fourth word, and practises those the next day. Every third hands in both before and after. */
function codesOf(pupil, week, games) {
  const game = gameNamed(games[week % games.length]);
  const words = englishWords().slice(week * WORDS, (week + 1) * WORDS);
  const records = new Map();
  const slips = words.filter((_, at) => (at + pupil + week) % 4 === 0);
  function play(list, day, practice) {
    const now = () => new Date(Date.now() - ((WEEKS - week) * 7 - day) * DAY + records.size * 9000);
    const save = (record) => void records.set(record.id, { ...record, handOut: `week${week}`, practice });
    const player = `Pupil ${pupil}`;
    const options = { words: list, player, listName: `Week ${week + 1}`, seed: player, keeper: { now, save } };
    (game.wholeList ? fillGrid : spell)({ game, ...options }, practice ? [] : slips.map(({ word }) => word));
    return resultCode([...records.values()]);
  }
  return [play(words, 0), play(slips, 1, true)].slice(pupil % 3 === 0 ? 0 : 1);
}

/** The time from the start of the page's load until the frame after a view is there. */
async function timeView(page, [address, drawn]) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForFunction((selector) => document.querySelector(selector), drawn);
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now()))));
}

async function timeYear(site, folder, pupils, rounds, games) {
  const codes = Array.from({ length: WEEKS * pupils }, (_, at) =>
    codesOf(at % pupils, Math.floor(at / pupils), games),
  ).flat();
  writeFileSync(join(folder, "codes.txt"), codes.join("\n"));
  const profile = await site.newProfile(join(folder, String(pupils)));
  try {
    const page = await profile.newPage();
    await page.goto("#/report/class");
    await page.getByRole("textbox").fill(Array.from({ length: pupils }, (_, at) => `Pupil ${at}`).join("\n"));
    await page.getByRole("button", { name: "Add the names" }).click();
    await page.getByText(`${pupils} names added`).waitFor();
    await page.goto("#/report");
    const start = performance.now();
    await page.getByLabel("Open a file").setInputFiles(join(folder, "codes.txt"));
    await page.getByText(`${codes.length.toLocaleString("en")} codes added`).waitFor({ timeout: 600_000 });
    report(
      `Adding ${codes.length} codes of ${pupils} pupils at once`,
      `${((performance.now() - start) / 1000).toFixed(1)} s`,
    );
    const medians = {};
    for (const [name, view] of Object.entries(VIEWS)) {
      const times = [];
      for (let round = 0; round < 2 * rounds; round++) times.push(await timeView(page, view));
      medians[name] = median(times);
    }
    return medians;
  } finally {
    await profile.close();
  }
}

/** The weeks take turns among the games that `--games` names. */
export async function measure(site, { rounds, only: games = ["spell"] }) {
  console.log(
    `A year of ${WEEKS} lists (targets: ${TARGET.ms} ms for ${CLASS} pupils, ${TARGET.times} times that for ${SCHOOL}):`,
  );
  const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
  try {
    const [small, large] = [
      await timeYear(site, folder, CLASS, rounds, games),
      await timeYear(site, folder, SCHOOL, rounds, games),
    ];
    for (const name of Object.keys(VIEWS)) {
      const times = large[name] / small[name];
      const figure = `${small[name].toFixed(0)} ms and ${large[name].toFixed(0)} ms; ${times.toFixed(1)} times`;
      report(name, figure, small[name] <= TARGET.ms && times <= TARGET.times);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
