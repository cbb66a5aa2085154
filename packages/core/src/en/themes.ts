import type { WordEntry } from "../words/word-entry.ts";
import carParts from "./data/themes/car-parts.txt?raw";
import fruitAndVegetables from "./data/themes/fruit-and-vegetables.txt?raw";
import kitchen from "./data/themes/kitchen.txt?raw";
import seaAnimals from "./data/themes/sea-animals.txt?raw";
import { lines } from "./lines.ts";

/** A list of words on one subject. */
export interface Theme {
  /** What `--theme` takes, such as `sea-animals`. */
  readonly name: string;
  /** What a menu shows, such as `Sea animals`. */
  readonly title: string;
  /** Lower-case entries with clues written for this theme. A few hold a space or a hyphen. */
  readonly words: readonly WordEntry[];
}

let themes: readonly Theme[] | undefined;

/** The bundled themes, in alphabetical order. */
export function englishThemes(): readonly Theme[] {
  themes ??= Object.freeze([
    parseTheme("car-parts", "Car parts", carParts),
    parseTheme("fruit-and-vegetables", "Fruit and vegetables", fruitAndVegetables),
    parseTheme("kitchen", "Kitchen", kitchen),
    parseTheme("sea-animals", "Sea animals", seaAnimals),
  ]);
  return themes;
}

function parseTheme(name: string, title: string, text: string): Theme {
  const words = lines(text).map((line) => {
    const colon = line.indexOf(": ");
    return { word: line.slice(0, colon), clue: line.slice(colon + 2) };
  });
  return { name, title, words: Object.freeze(words) };
}
