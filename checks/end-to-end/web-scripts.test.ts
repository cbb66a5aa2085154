// The scripted games, played in the browser and as text. front-ends.test.ts does the same for the full screen.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import { bundle } from "../support/bundle.mjs";
import { byResult, folder, playAsText, results, SCRIPTS } from "../support/scripted-games.ts";
import { fromRoot } from "../support/wordgames.ts";
import { button, finishedGames, giveUp, guess, nameSides, openSite, puzzle } from "./support/browser.ts";

const site = openSite();

/** A list is no part of an address, so it gets a page of its own: `PlayAt` in one script, opened as a file. */
async function pageOfList(request: object) {
  const contents = `
    import { render } from "preact";
    import { PageHost } from "./components/page-host.tsx";
    import { ENGLISH } from "./english.ts";
    import { useApp } from "./hooks/use-app.ts";
    import { SentencesContext } from "./hooks/use-sentences.ts";
    import { PlayAt } from "./play/play-at.tsx";
    const Game = () => <PlayAt app={useApp()} request={${JSON.stringify(request)}} place="list" />;
    const page = <PageHost isAnimated><Game /></PageHost>;
    render(<SentencesContext value={ENGLISH}>{page}</SentencesContext>, document.getElementById("app"));`;
  const stdin = { contents, loader: "tsx", resolveDir: fromRoot("apps/web/src") };
  const script = await bundle("", {
    stdin,
    loader: { ".css": "empty" },
    format: "iife",
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  const path = join(mkdtempSync(join(folder, "page")), "list.html");
  writeFileSync(path, `<!doctype html><meta charset="utf-8"><div id="app"></div><script>${script}</script>`);
  return pathToFileURL(path).href;
}

/** Where a command line leads in the browser. */
function addressOf([game, ...args]: string[]) {
  const options = Object.fromEntries(
    ["secret", "words", "lang", "seed", "length", "max-wrong", "max-guesses"].map((name) => [name, { type: "string" }]),
  );
  const { values } = parseArgs({ args, options, strict: false });
  const { secret, words, "max-wrong": wrong, "max-guesses": guesses, "two-players": twoPlayers, ...rest } = values;
  const rules = {
    ...rest,
    ...(wrong && { maxWrongGuesses: Number(wrong) }),
    ...(guesses && { maxGuesses: Number(guesses) }),
  };
  if (words)
    return pageOfList({ game, list: { words: readFileSync(words, "utf8").split(" "), lang: rest.lang }, ...rules });
  // A code says only whether there is a dictionary.
  if (secret) return puzzle(game, { secret, ...rules, ...(game === "tiles" && { dictionary: [secret] }) });
  return `#/play/${game}?${new URLSearchParams({ ...rules, ...(twoPlayers && { twoPlayers }) })}`;
}

test.each(SCRIPTS)("$name", async (script) => {
  const home = mkdtempSync(join(folder, "text"));
  playAsText(home, script);
  const expected = results(home);
  const { player } = expected[0];

  const page = await site.visit(await addressOf(script.args));
  if (script.args[0] === "learndle") {
    await page.getByLabel("Your name").fill(player);
    await page.keyboard.press("Enter");
  }
  await nameSides(page, ...(script.names ?? []));
  await page.getByRole("button", { name: /^How to play/ }).waitFor();
  for (const [number, text] of script.games.entries()) {
    if (number > 0) await button(page, "play again").click();
    const lines = text.split(" ");
    for (const line of lines.slice(lines.indexOf(player) + 1)) {
      if (line === "/quit") await giveUp(page);
      else if (line.startsWith("/")) await button(page, line.slice(1)).click();
      // A row has no room for a word that is too long, so the browser never has one to refuse.
      else if (line.length <= expected[number].result.secret.length) {
        await guess(page, line);
        // A refused word stays, to be mended.
        if (await page.locator(".refused").count()) await page.keyboard.press("Control+Backspace");
      }
    }
    await page.locator(".outcome").waitFor();
  }

  const saved = (await finishedGames(page)).map(({ player, game, result, assisted }) => ({
    player,
    game,
    result,
    assisted,
  }));
  expect(saved.map(({ result }) => result.status)).toEqual(script.ends);
  expect(saved.toSorted(byResult)).toEqual(expected.toSorted(byResult));
});
