// All that a new visitor fetches for the menu and then a game, until the network is quiet.
import { gzipSync } from "node:zlib";
import { bundledGames } from "../../packages/core/dist/index.js";
import { LANGUAGES } from "../../packages/languages/dist/index.js";
import { GAME_READY, openGame, report } from "./site.mjs";

const MOST_KILOBYTES = 200;
const RULES = [
  "tiles?length=8",
  "unscramble?length=6",
  "unscramble?length=8",
  "tiles?evil=true",
  "learndle?fair=true",
  "hangman?theme=wild-animals",
  "spell?theme=wild-animals",
  "tiles?anyLength=true",
  "tiles?twoPlayers=true",
];
const ADDRESSES = [
  ...bundledGames.flatMap(({ name, hasDaily }) => [`play/${name}?`, ...(hasDaily ? [`daily/${name}?`] : [])]),
  ...RULES.map((rules) => `play/${rules}&`),
];
/** Each language with its own messages, and the largest pack of words with messages that must be fetched too. */
const VISITORS = [...LANGUAGES.map(({ lang }) => ({ words: lang, messages: lang })), { words: "en", messages: "fr" }];

async function weigh(site, address, { words, messages }) {
  const visitor = await site.newVisitor({ locale: messages });
  const bodies = [];
  visitor.on("response", (response) => bodies.push(response.body()));
  const page = await visitor.newPage();
  await page.goto("./");
  await page.locator(".games").waitFor();
  await page.goto(`#/${address}lang=${words}`);
  await page.locator(`${GAME_READY}, [role=alert]`).first().waitFor({ state: "attached" });
  // Not every language has words of every length.
  if ((await page.getByRole("alert").count()) === 0) await openGame(page, page.url());
  for (let seen = 0; seen < bodies.length; await page.waitForTimeout(200)) seen = bodies.length;
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await visitor.close();
  return { kilobytes: bytes / 1000, who: `${words} words, ${messages} messages` };
}

export async function measure(site, { only }) {
  console.log(
    `Fetched as a game opens, gzipped: in English, and at most in any language (target ${MOST_KILOBYTES} kB):`,
  );
  for (const address of ADDRESSES.filter((each) => !only || only.some((game) => each.includes(`/${game}?`)))) {
    const weights = [];
    for (const visitor of VISITORS) weights.push(await weigh(site, address, visitor));
    const [most] = weights.toSorted((a, b) => b.kilobytes - a.kilobytes);
    const figure = `${weights[0].kilobytes.toFixed(1)} kB; ${most.kilobytes.toFixed(1)} with ${most.who}`;
    report(address.slice(0, -1), figure, most.kilobytes <= MOST_KILOBYTES);
  }
}
