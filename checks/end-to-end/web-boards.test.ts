// A game that the site does not bundle, drawn by the site's own components and styles.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { fromRoot } from "../support/wordgames.ts";
import { expectAccessible, guess, openSite, PHONE, see, spokenRows } from "./support/browser.ts";

const PROGRAM = `
  import { Series } from "@wordgames/core";
  import { useSyncExternalStore } from "preact/compat";
  import { render } from "preact";
  import fourBoards from "../../examples/four-boards/game.js";
  import { PageHost } from "./src/components/page-host.tsx";
  import { Screen } from "./src/components/screen.tsx";
  import { ENGLISH } from "./src/english.ts";
  import { SentencesContext } from "./src/hooks/use-sentences.ts";
  import { Board } from "./src/play/board.tsx";
  import "./src/styles/index.css";

  const series = new Series({ game: fourBoards, words: [], secret: "crane moist bulky fjord" });
  function Game() {
    const snapshot = useSyncExternalStore(series.subscribe, series.getSnapshot);
    const game = { series, snapshot, round: snapshot.round, isRevealed: false, figure: "gallows" };
    return <Screen title={snapshot.title} layout="play" back={null}><Board {...game} /></Screen>;
  }
  const page = <PageHost isAnimated><Game /></PageHost>;
  render(<SentencesContext value={ENGLISH}>{page}</SentencesContext>, document.getElementById("app"));`;

const folder = mkdtempSync(join(tmpdir(), "wordgames-boards-"));
afterAll(() => rmSync(folder, { recursive: true }));
await build({
  stdin: { contents: PROGRAM, loader: "tsx", resolveDir: fromRoot("apps/web") },
  bundle: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  outfile: join(folder, "game.js"),
});
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <link rel="stylesheet" href="game.css"><div id="app"></div><script src="game.js"></script>`,
);
const site = openSite(folder);

test("four boards and the keyboard fit a phone, and each board has its own marks", async () => {
  const page = await site.visit("", PHONE);
  await guess(page, "moist", "crank");
  await see(page, "1 of 4 boards solved.");
  const rows = await spokenRows(page);
  expect(rows).toHaveLength(7);
  expect(rows[2]).toBe("Try 1, moist: m right, o right, i right, s right, t right.");
  expect(rows[5]).toBe("Try 1, moist: m not in word, o wrong place, i not in word, s not in word, t not in word.");
  const outside = await page
    .locator(".tile, .key")
    .evaluateAll((all) =>
      all
        .map((each) => each.getBoundingClientRect())
        .filter((box) => box.right > innerWidth || box.bottom > innerHeight),
    );
  expect([await page.locator(".tile").count(), outside]).toEqual([4 * 9 * 5, []]);
  await expectAccessible(page);
});
