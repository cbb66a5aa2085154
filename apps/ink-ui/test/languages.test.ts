import { firstMenu, moreMenu, readStanding } from "@wordgames/application";
import { LANGUAGES } from "@wordgames/languages";
import { appFor, loadEveryLanguage, messagesFor, terminalEntries } from "@wordgames/node";
import { beforeAll, expect, test } from "vitest";
import { toGame } from "../src/routes.ts";
import { themeFor } from "../src/theme/theme.ts";
import { KEYS, menu, show } from "./window.tsx";

const SMALLEST = { columns: 40, rows: 12 };
const OTHERS = LANGUAGES.slice(1).map(({ lang }) => lang);

beforeAll(loadEveryLanguage);

test.each(
  OTHERS.flatMap((lang) => ["hangman", "learndle", "tiles", "spell", "unscramble"].map((game) => [lang, game])),
)(
  "in %s, %s keeps its keys to one line of the smallest window, and shares with a key that is not yes",
  async (lang, game) => {
    const options = { lang, uiLang: lang, player: "ana", seed: "a" };
    const { text, messages } = themeFor(options, {});
    const route = await toGame({ ...options, game });
    const { screen, type, wait } = show(route, options, SMALLEST);
    for (const shown of [await screen(), await type("/")]) {
      expect(shown.split("\n").at(-1), shown).toMatch(RegExp(`\\S {2}Tab ${text.does.more}$`));
    }
    await type("quit");
    await type("\r", messages.series.actions["play-again"]);
    await wait(5000);
    await type(text.keys.share, messages.sharing.title);
  },
);

test("every screen of the menu opens in German in the smallest window", async () => {
  const options = { lang: "de", uiLang: "de" };
  const { choose, type } = menu(options, SMALLEST);
  const app = appFor(options);
  async function visit(entries, menuTitle) {
    for (const { label } of entries) {
      const shown = await choose(label, RegExp(`^(?! ${menuTitle}).*\\n[^]*Esc zurück`));
      expect(shown.split("\n")[0], shown).toContain(label);
      expect(await type(KEYS.escape, menuTitle)).toMatch(RegExp(`^ ${menuTitle}`));
    }
  }
  await visit(firstMenu(app, await readStanding(app)), "Wortspiele");
  await type("m");
  const others = moreMenu(app, terminalEntries(options)).filter(({ kind }) => kind !== "practise");
  await visit(others, app.texts.menu.more.label);
});

test("a change of language shows at once", async () => {
  const { more, type } = menu({}, SMALLEST);
  await more("Settings", "Messages");
  await type(KEYS.down);
  await type(KEYS.right);
  await type(KEYS.right, messagesFor({ uiLang: "es" }).menu.settings.label);
});
