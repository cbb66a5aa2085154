// Makes the daily crosswords of any language that has none, from the built packs. They are then frozen.
import { existsSync, writeFileSync } from "node:fs";
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { findGiveaway as findEnglishGiveaway } from "../../core/test/giveaway.ts";
import { makeCrosswordSchedule } from "./crossword-schedule.ts";
import { crosswordFile, FOLDERS } from "./data-files.ts";
import { findGiveaway } from "./giveaway.ts";

// The packs' sources import text files, which only the build can read.
const built = new URL("../dist/index.js", import.meta.url).href;
const { loadPack }: { loadPack(tag: string): Promise<WordPack> } = await import(built);

for (const folder of ["en", ...FOLDERS] as const) {
  if (existsSync(crosswordFile(folder))) {
    console.log(`${folder}: the crosswords are frozen, and stay as they are`);
    continue;
  }
  const days =
    folder === "en"
      ? makeCrosswordSchedule(englishPack, findEnglishGiveaway)
      : makeCrosswordSchedule(await loadPack(folder), (answer, text) => findGiveaway(folder, answer, text));
  writeFileSync(crosswordFile(folder), `${days.join("\n")}\n`);
  console.log(`${folder}: made the crosswords`);
}
