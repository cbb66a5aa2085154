import { plural } from "@wordgames/core/messages";
import { chosenPack, type MenuOptions } from "@wordgames/node";
import { columns, print, printJson } from "../screen/output.ts";

export function showThemes(options: MenuOptions): void {
  const themes = chosenPack(options).themes();
  if (options.json) {
    printJson({ themes: themes.map(({ name, title, words }) => ({ name, title, count: words.length })) });
    return;
  }
  const rows = themes.map(({ name, title, words }) => [name, title, plural(words.length, "word")]);
  print([...columns(rows), "", `To play one: wordgames hangman --theme ${themes[0]?.name}`]);
}
