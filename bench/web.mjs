// The web app: what a game fetches, how soon it draws a key, what 100,000 saved games cost it, and a teacher's year.
// Usage: node bench/web.mjs [weight] [element] [keys] [storage] [year] [--rounds N] [--games tiles,spell]
import { parseArgs } from "node:util";
import { ensureBuilt } from "../scripts/workspace.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "4" }, games: { type: "string" } },
});
const options = { rounds: Number(values.rounds), only: values.games?.split(",") };

ensureBuilt();
// In a fresh clone, what these import has only now been installed and built.
const site = await (await import("./web/site.mjs")).openSite();
try {
  for (const part of positionals.length > 0 ? positionals : ["weight", "element", "keys", "storage", "year"]) {
    await (await import(`./web/${part}.mjs`)).measure(site, options);
  }
} finally {
  await site.close();
}
