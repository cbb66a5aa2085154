import { englishThemes } from "@wordgames/core/en";
import { plural } from "@wordgames/core/messages";
import { columns, print, printJson } from "../screen/output.ts";

export function showThemes({ json }: { json?: boolean }): void {
  const themes = englishThemes();
  if (json) {
    printJson({ themes: themes.map(({ name, title, words }) => ({ name, title, count: words.length })) });
    return;
  }
  const rows = themes.map(({ name, title, words }) => [name, title, plural(words.length, "word")]);
  print([...columns(rows), "", `To play one: wordgames hangman --theme ${themes[0]?.name}`]);
}
