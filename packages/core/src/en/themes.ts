import type { Theme } from "../packs/word-pack.ts";
import birds from "./data/themes/birds.txt?raw";
import carParts from "./data/themes/car-parts.txt?raw";
import clothes from "./data/themes/clothes.txt?raw";
import farm from "./data/themes/farm.txt?raw";
import fruitAndVegetables from "./data/themes/fruit-and-vegetables.txt?raw";
import humanBody from "./data/themes/human-body.txt?raw";
import jobs from "./data/themes/jobs.txt?raw";
import kitchen from "./data/themes/kitchen.txt?raw";
import music from "./data/themes/music.txt?raw";
import school from "./data/themes/school.txt?raw";
import seaAnimals from "./data/themes/sea-animals.txt?raw";
import space from "./data/themes/space.txt?raw";
import sports from "./data/themes/sports.txt?raw";
import weather from "./data/themes/weather.txt?raw";
import wildAnimals from "./data/themes/wild-animals.txt?raw";
import { parseEntries } from "./lines.ts";

let themes: readonly Theme[] | undefined;

/** The bundled themes, in alphabetical order. */
export function englishThemes(): readonly Theme[] {
  themes ??= Object.freeze([
    parseTheme("birds", "Birds", birds),
    parseTheme("car-parts", "Car parts", carParts),
    parseTheme("clothes", "Clothes", clothes),
    parseTheme("farm", "Farm", farm),
    parseTheme("fruit-and-vegetables", "Fruit and vegetables", fruitAndVegetables),
    parseTheme("human-body", "Human body", humanBody),
    parseTheme("jobs", "Jobs", jobs),
    parseTheme("kitchen", "Kitchen", kitchen),
    parseTheme("music", "Music", music),
    parseTheme("school", "School", school),
    parseTheme("sea-animals", "Sea animals", seaAnimals),
    parseTheme("space", "Space", space),
    parseTheme("sports", "Sports", sports),
    parseTheme("weather", "Weather", weather),
    parseTheme("wild-animals", "Wild animals", wildAnimals),
  ]);
  return themes;
}

function parseTheme(name: string, title: string, text: string): Theme {
  return Object.freeze({ name, title, words: parseEntries(text) });
}
