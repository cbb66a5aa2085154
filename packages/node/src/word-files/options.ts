import type { WordFileOptions } from "@wordgames/word-files";
import { Option } from "commander";

/** How to read a word file, as commander names the options. */
export type FileChoices = Pick<WordFileOptions, "phrases" | "wordColumn" | "clueColumn" | "group">;

/** The options of every command that reads a word file. */
export function wordFileOptions(): Option[] {
  return [
    new Option("--phrases", "read each line of a text file as one entry"),
    new Option("--word-column <column>", "the words' column: its heading, or its number"),
    new Option("--clue-column <column>", "the clues' column, likewise"),
    new Option("--group <name>", "play one week, category or sheet of the file"),
  ].map((option) => option.helpGroup("Reading a word file:"));
}

/** Those options alone, out of all that a command was given. */
export function fileChoices({ phrases, wordColumn, clueColumn, group }: FileChoices): FileChoices {
  return { phrases, wordColumn, clueColumn, group };
}

/** The flag of the first of them that was given, for a command to refuse when it has no file to read. */
export function givenFileFlag(choices: FileChoices): string | undefined {
  return wordFileOptions().find((option) => choices[option.attributeName() as keyof FileChoices] !== undefined)?.long;
}
