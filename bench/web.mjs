// The web app: what is fetched before Tiles can be played, and how soon a key is drawn on a slow machine.
import { gzipSync } from "node:zlib";
import { launchChromium } from "../apps/web/scripts/chromium.mjs";
import { serve } from "../apps/web/scripts/serve.mjs";
import { ensureBuilt } from "../scripts/workspace.mjs";
import { median, quantile } from "./timing.mjs";

const MOST_KILOBYTES = 150;
const MOST_KEY_MS = 50;
const SLOWDOWN = 4;
const KEY_GAP_MS = 150;
const WORDS = ["vivid", "mamma", "puppy", "kayak", "jazzy"];

ensureBuilt();
const { server, address } = await serve(0);
const browser = await launchChromium();

function newPage() {
  return browser.newPage({
    baseURL: address,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: "block",
  });
}

function report(label, figure, isMet = true) {
  console.log(`${label.padEnd(52)}${figure}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** Counts all that a new visitor fetches until the keyboard is drawn. The rest is then refused, and a guess must work. */
async function firstLoad(label, name) {
  const page = await newPage();
  let bytes = 0;
  await page.route("**", async (route) => {
    const isLate = bytes > 0 && (await page.getByRole("toolbar").count()) > 0;
    if (isLate) return route.abort();
    const response = await route.fetch();
    const body = await response.body();
    bytes += gzipSync(body).length;
    return route.fulfill({ response });
  });
  await page.goto("./");
  await page.getByRole("link", { name }).click();
  await page.getByRole("toolbar").waitFor();
  await page.keyboard.type("jazzy\n");
  await page.getByRole("img", { name: /^Attempt 1/ }).waitFor();
  report(label, `${(bytes / 1000).toFixed(1)} kB gzipped`, bytes <= MOST_KILOBYTES * 1000);
  await page.close();
}

/** In the page: from the press to the end of the first frame after the board has changed. */
function timeNextPress() {
  window.drawn = new Promise((resolve) => {
    let pressedAt;
    for (const type of ["keydown", "pointerup"]) {
      addEventListener(type, (event) => (pressedAt ??= event.timeStamp), { capture: true, once: true });
    }
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
    });
    observer.observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true });
  });
}

/** Opens a game, and lets it fetch all that it wants. */
const playing = (game) => async (page) => {
  await page.goto(`#/play/${game}`, { waitUntil: "networkidle" });
  await page.getByRole("toolbar").waitFor();
};

/** What the browser and this benchmark take by themselves. */
const barePage = (page) =>
  page.setContent(`<main></main><input autofocus oninput="document.querySelector('main').append(event.data)">`);

async function timeKeys(open, keys, press) {
  const page = await newPage();
  await open(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = [];
  for (const key of keys) {
    await page.evaluate(timeNextPress);
    await press(page, key);
    // Asking runs script in the page, so it waits until the frame is likely to be drawn.
    await page.waitForTimeout(KEY_GAP_MS);
    times.push({ key, ms: await page.evaluate("drawn") });
  }
  await page.close();
  return times;
}

function reportKeys(label, times, limit = MOST_KEY_MS) {
  const ms = times.map((time) => time.ms);
  const [middle, high, most] = [median(ms), quantile(ms, 0.95), Math.max(...ms)].map(Math.round);
  report(`${label} (${ms.length})`, `median ${middle} ms, 95% ${high}, most ${most}`, high <= limit);
}

try {
  await firstLoad("The menu and a first game of Tiles", /^Tiles Six tries/);
  await firstLoad("The menu and the day's Tiles", "Tiles Not played yet");

  console.log(`\nFrom a key to its frame, with the CPU slowed ${SLOWDOWN} times:`);
  const type = (page, key) => page.keyboard.press(key);
  // A locator's own tap runs checks in the page while the key is being timed.
  const tap = async (page, key) => {
    const { x, y, width, height } = await page.locator(`.key[value="${key.toLowerCase()}"]`).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  const keys = WORDS.flatMap((word) => [...word, "Enter"]);
  reportKeys("For comparison: a field on a bare page", await timeKeys(barePage, [...WORDS.join("")], type), Infinity);
  const tiles = playing("tiles?seed=a");
  const [typed, tapped] = [await timeKeys(tiles, keys, type), await timeKeys(tiles, keys, tap)];
  const isEnter = ({ key }) => key === "Enter";
  reportKeys(
    "Tiles: a letter typed",
    typed.filter((time) => !isEnter(time)),
  );
  reportKeys(
    "Tiles: a letter tapped",
    tapped.filter((time) => !isEnter(time)),
  );
  reportKeys("Tiles: Enter, which plays and saves", [...typed, ...tapped].filter(isEnter));
  reportKeys(
    "Hangman: a letter, which plays and saves",
    await timeKeys(playing("hangman?seed=a&maxWrongGuesses=25"), [..."zqxjkvwyfpmhudlnsota"], type),
  );
} finally {
  await browser.close();
  server.close();
}
