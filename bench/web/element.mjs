// All that a page with one <word-game> fetches, besides the page itself, until the network is quiet.
import { gzipSync } from "node:zlib";
import { bundledGames } from "../../packages/core/dist/index.js";
import { report } from "./site.mjs";

const MOST_KILOBYTES = 120;
const OWN = 'words="otter: floats&#10;heron: wades&#10;stoat: hunts"';

async function weigh(site, attributes) {
  const visitor = await site.newVisitor();
  const page = await visitor.newPage();
  const body = `<link rel="icon" href="data:,"><script type="module" src="word-game.js"></script><word-game ${attributes}>`;
  await page.route("**/element.html", (route) => route.fulfill({ contentType: "text/html", body }));
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".html") || bodies.push(response.body()));
  await page.goto("element.html", { waitUntil: "networkidle" });
  await page.locator("word-game .game").waitFor();
  const bytes = (await Promise.all(bodies)).reduce((sum, each) => sum + gzipSync(each).length, 0);
  await visitor.close();
  return { kilobytes: bytes / 1000, files: bodies.length };
}

export async function measure(site) {
  console.log(`Fetched by the element, gzipped (target ${MOST_KILOBYTES} kB with its own words):`);
  const cases = [
    ...bundledGames.map(({ name }) => [`${name}, own words`, `game="${name}" ${OWN}`]),
    ["tiles, own words, daily", `game="tiles" daily ${OWN}`],
    ...["es", "fr", "de", "pt"].map((lang) => [`tiles, own words, ${lang}`, `game="tiles" lang="${lang}" ${OWN}`]),
    ...["tiles", "crossword"].map((name) => [`${name}, bundled words, daily`, `game="${name}" daily`]),
  ];
  for (const [label, attributes] of cases) {
    const { kilobytes, files } = await weigh(site, attributes);
    const isMet = attributes.includes(OWN) ? kilobytes <= MOST_KILOBYTES : undefined;
    report(label, `${kilobytes.toFixed(1)} kB; files: ${files}`, isMet);
  }
}
