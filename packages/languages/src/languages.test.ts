import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseLanguage, findLanguage, LANGUAGES, loadMessages, loadPack } from "./index.ts";

test.each([
  ["pt", "pt-BR"],
  ["pt-BR", "pt-BR"],
  ["pt_PT.UTF-8", "pt-BR"],
  ["DE", "de"],
  ["fr.UTF-8", "fr"],
  ["es@euro", "es"],
  ["en-GB", "en"],
  ["est", undefined],
  ["C.UTF-8", undefined],
  ["../es", undefined],
  ["", undefined],
])("%j finds %s", (tag, lang) => {
  expect(findLanguage(tag)?.lang).toBe(lang);
});

test("the first wish that can be met is chosen, and otherwise English", () => {
  expect(chooseLanguage([undefined, "fi", "de-CH", "fr"]).name).toBe("Deutsch");
  expect(chooseLanguage(["en", "de"]).name).toBe("English");
  expect(chooseLanguage(["fi"]).name).toBe("English");
});

test("the list agrees with the folders", async () => {
  const folders = readdirSync(import.meta.dirname, { recursive: true }).flatMap(
    (path) => path.match(/^(\w+)[\\/]pack\.ts$/)?.[1] ?? [],
  );
  const packs = await Promise.all(folders.map(loadPack));
  expect(new Set(packs.map(({ lang, name }) => ({ lang, name })))).toEqual(new Set(LANGUAGES.slice(1)));
});

test.each(["en", "fi", undefined])("%s has nothing to load", async (tag) => {
  expect([await loadPack(tag), await loadMessages(tag)]).toEqual([undefined, undefined]);
});
