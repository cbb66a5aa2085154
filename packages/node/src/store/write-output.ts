import { writeFileSync } from "node:fs";
import { DataError } from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import { causeOf, codeOf } from "./files.ts";

/** Prints a report, or writes it to the file of `--out`: PowerShell's `>` would change its encoding. */
export function writeOutput(text: string, out: string | undefined): void {
  if (out === undefined) return void process.stdout.write(text);
  try {
    writeFileSync(out, text);
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "its folder does not exist" : causeOf(error);
    throw new DataError(`"${printable(out)}" cannot be written: ${cause}.`);
  }
}
