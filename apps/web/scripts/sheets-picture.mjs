// Makes sheets with the built command, and saves some of their pages side by side as the manual's picture.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const LIST = `otter: It floats on its back
heron: A tall grey bird that waits for fish
bridge: It takes you over the water
current: The pull of moving water
willow: A tree with trailing branches
island: Land with water all round it
dragonfly: An insect with four long wings
tadpole: A young frog
water lily: A flower with floating leaves
canoe: A narrow boat that you paddle
pebble: A small smooth stone
stream: A little river
`;
/** The kind of sheet, and which of its pages to show. */
const SCENES = [
  ["crossword", 0],
  ["search", 1],
  ["spell", 0],
];

const folder = mkdtempSync(join(tmpdir(), "wordgames-"));
const browser = await launchChromium(["--disable-lcd-text"]);
try {
  writeFileSync(join(folder, "By the river.txt"), LIST);
  const files = SCENES.map(([kind]) => {
    const flags = ["--words", "By the river.txt", "--seed", "1", "--ui-lang", "en", "--out", "sheet.html"];
    const options = { cwd: folder, env: { ...process.env, WORDGAMES_HOME: folder } };
    execFileSync(process.execPath, [fromRoot("apps/text-ui/dist/main.js"), "sheet", kind, ...flags], options);
    return readFileSync(join(folder, "sheet.html"), "utf8");
  });
  const pages = SCENES.map(([, page], at) => files[at].match(/<section.*?<\/section>/gs)[page]);
  const page = await browser.newPage({ viewport: { width: 2600, height: 1200 }, deviceScaleFactor: 0.5 });
  await page.setContent(files[0].replace(/<main>.*<\/main>/s, () => `<main>${pages.join("")}</main>`));
  await page.addStyleTag({
    content: "main { display: inline-flex; gap: 8mm; padding: 8mm; background: #d8dbe2 } main .page { margin: 0 }",
  });
  await page.locator("main").screenshot({ path: fromRoot("docs/images/sheets.png") });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
