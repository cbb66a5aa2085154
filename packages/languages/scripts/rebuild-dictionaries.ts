import { FOLDERS, writeData } from "./data-files.ts";
import { buildDictionary, LENGTHS } from "./dictionary.ts";
import { loadSource } from "./sources.ts";

for (const folder of FOLDERS) {
  const guesses = buildDictionary(folder, await loadSource(folder));
  for (const length of LENGTHS) {
    const words = guesses.filter((word) => word.length === length);
    writeData(folder, `dictionary/${length}.txt`, words);
    console.log(`${folder}: ${words.length} guesses of ${length} letters`);
  }
}
