import { printable } from "@wordgames/core/words";
import type { CommandLineTexts } from "@wordgames/languages/en/texts/command-line";
import { commandLineFor, type LanguageChoice } from "../languages.ts";

const CAUSES: Readonly<Record<string, keyof CommandLineTexts["causes"]>> = {
  EACCES: "forbidden",
  EPERM: "forbidden",
  EBUSY: "busy",
  EROFS: "readOnly",
  ENOSPC: "diskFull",
  EDQUOT: "quotaFull",
  EFBIG: "tooLarge",
  ENOTDIR: "fileInTheWay",
  EEXIST: "fileInTheWay",
  EISDIR: "folderInTheWay",
  ENOENT: "folderNotMade",
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** Why a file operation failed, as a clause that is safe to print. */
export function causeOf(error: unknown, { causes }: Pick<CommandLineTexts, "causes">): string {
  const known = CAUSES[codeOf(error)];
  return known ? causes[known] : printable(error instanceof Error ? error.message : String(error), 200);
}

/** What has gone wrong with some files, each said once. */
export class Problems {
  /** The player may change it during a run. */
  language: LanguageChoice = {};
  readonly #found = new Set<string>();

  get texts(): CommandLineTexts {
    return commandLineFor(this.language);
  }

  get count(): number {
    return this.#found.size;
  }

  add(problem: string): void {
    this.#found.add(problem);
  }

  /** Those that were added since the last call. */
  take(): string[] {
    const found = [...this.#found];
    this.#found.clear();
    return found;
  }
}
