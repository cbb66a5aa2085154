// Draws public/icon.svg as the PNG files that home screens want. Run it after a change to the icon.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.mjs";

const inPublic = (name) => fileURLToPath(new URL(`../public/${name}`, import.meta.url));
const icon = readFileSync(inPublic("icon.svg"), "utf8");
/** iOS rounds the corners itself, and paints any that are clear black. */
const square = icon.replace(/ rx="\d+"/, "");

const browser = await launchChromium();
for (const [size, svg] of [
  [180, square],
  [192, icon],
  [512, icon],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: inPublic(`icon-${size}.png`), omitBackground: true });
}
await browser.close();
