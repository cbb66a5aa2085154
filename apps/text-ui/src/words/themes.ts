import { requirePack } from "@wordgames/application";
import { plural } from "@wordgames/core/messages";
import { appFor, type MenuOptions } from "@wordgames/node";
import { columns, print, printJson } from "../screen/output.ts";

export async function showThemes(options: MenuOptions): Promise<void> {
  const themes = (await requirePack(appFor(options), options.lang, { themes: true })).themes();
  if (options.json) {
    printJson({ themes: themes.map(({ name, title, words }) => ({ name, title, count: words.length })) });
    return;
  }
  const rows = themes.map(({ name, title, words }) => [name, title, plural(words.length, "word")]);
  print([
    ...columns(rows),
    "",
    `To play one: wordgames hangman --theme ${themes[0]?.name}${options.lang ? ` --lang ${options.lang}` : ""}`,
  ]);
}
