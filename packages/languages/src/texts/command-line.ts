import { loadCatalogue } from "../catalogue.ts";
import { type CommandLineTexts, texts } from "../en/texts/command-line.ts";

export type { CommandLineTexts };
/** @deprecated Only the apps need these sentences, which change with them. */
export const englishTexts: CommandLineTexts = texts;
/** @deprecated Only the apps need these sentences, which change with them. */
export const loadTexts = async (tag: string | undefined): Promise<CommandLineTexts> =>
  (await loadCatalogue(tag, ["command-line"]))["command-line"];
