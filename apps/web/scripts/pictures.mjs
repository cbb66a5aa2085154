// Plays a little of each grid game in the built site, and saves the pictures of docs/web.md.
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.mjs";
import { serve } from "./serve.mjs";

const LAPTOP = { viewport: { width: 1024, height: 640 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const { server, address } = await serve(0);
const browser = await launchChromium(["--disable-lcd-text"]);

async function open(hash, device) {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block", locale: "en-GB", ...device });
  await page.goto(address + hash);
  await page.getByRole("grid").waitFor();
  return page;
}

/** A seed deals the same game again, so giving one up shows the answers to another. */
async function answersOf(hash, read) {
  const page = await open(hash, LAPTOP);
  await page.getByRole("button", { name: "give up" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "give up" }).click();
  await page.locator(".answers").waitFor();
  return read(page);
}

async function crossword(hash, device) {
  const words = await answersOf(hash, (page) => page.locator(".answers b").allTextContents());
  const page = await open(hash, device);
  await page.keyboard.type(`${words.slice(0, 3).join("\n")}\n${words[3].slice(0, 2)}`);
  return page;
}

/** The two ends of each ring, as parts of the grid's width and height. */
function endsOfRings(rings) {
  return rings.map((ring) => {
    const { width, height } = ring.ownerSVGElement.viewBox.baseVal;
    const { matrix } = ring.transform.baseVal.consolidate();
    return [0, ring.width.baseVal.value - ring.height.baseVal.value]
      .map((along) => new DOMPoint(along, 0).matrixTransform(matrix))
      .map(({ x, y }) => [x / width, y / height]);
  });
}

async function wordSearch(hash, device, count) {
  const lines = await answersOf(hash, (page) => page.locator(".rings rect").evaluateAll(endsOfRings));
  const page = await open(hash, device);
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  for (const [right, down] of lines.slice(0, count).flat())
    await page.touchscreen.tap(x + right * width, y + down * height);
  return page;
}

async function saveSideBySide(name, pages) {
  const shots = await Promise.all(pages.map((page) => page.screenshot()));
  const images = shots.map(
    (shot) =>
      `<img style="border: 1px solid #888; border-radius: 12px" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  const sheet = await browser.newPage({ viewport: { width: 1400, height: 700 } });
  await sheet.setContent(`<main style="display: inline-flex; gap: 16px">${images.join("")}</main>`);
  const path = fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url));
  await sheet.locator("main").screenshot({ path, omitBackground: true });
}

await saveSideBySide("web-crossword", [await crossword("#/play/crossword?theme=wild-animals&seed=1", LAPTOP)]);
await saveSideBySide("web-phones", [
  await wordSearch("#/play/search?theme=space&seed=1", PHONE, 5),
  await crossword("#/play/crossword?theme=farm&seed=1", { ...PHONE, colorScheme: "dark" }),
]);
await browser.close();
server.close();
