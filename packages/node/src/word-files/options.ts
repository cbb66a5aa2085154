import { UsageError } from "@wordgames/application";
import type { ReaderOptions } from "@wordgames/word-files/internal";
import { Option } from "commander";

/** How to read a word file, as commander names the options. */
export type FileChoices = Pick<ReaderOptions, "phrases" | "wordColumn" | "clueColumn" | "group">;

/** The options of every command that reads a word file. */
export function wordFileOptions(): Option[] {
  return [
    new Option("--phrases", "read each line of a text file as one entry"),
    new Option("--word-column <column>", "the heading or number of the column with the words"),
    new Option("--clue-column <column>", "the heading or number of the column with the clues"),
    new Option("--group <name>", "use one week, category or sheet of the file"),
  ].map((option) => option.helpGroup("Reading a word file:"));
}

/** Those options alone, out of all that a command was given. Throws a UsageError if there is no file for them. */
export function fileChoices(given: FileChoices & { readonly words?: string }): FileChoices {
  const { phrases, wordColumn, clueColumn, group } = given;
  const choices = { phrases, wordColumn, clueColumn, group };
  const used = wordFileOptions().find((option) => choices[option.attributeName() as keyof FileChoices] !== undefined);
  if (used && given.words === undefined)
    throw new UsageError(`${used.long} tells how to read a file, so it needs --words.`);
  return choices;
}
