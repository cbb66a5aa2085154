import { writeFileSync } from "node:fs";
import { DataError } from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import { type LanguageChoice, textsFor } from "./languages.ts";
import { causeOf, codeOf } from "./store/problems.ts";

/** Prints a report, or writes it to the file of `--out`: PowerShell's `>` would change its encoding. */
export function writeOutput(text: string, { out, uiLang }: LanguageChoice & { readonly out?: string }): void {
  if (out === undefined) return void process.stdout.write(text);
  try {
    writeFileSync(out, text);
  } catch (error) {
    const says = textsFor({ uiLang });
    const cause = codeOf(error) === "ENOENT" ? says.causes.noFolder : causeOf(error, says);
    throw new DataError(says.notWritten(printable(out), cause));
  }
}
