// The steps by which a person confirms how a word file was read. The apps only draw them and follow them.
import type { Labelled } from "@wordgames/core/messages";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import type { MenuOptions, WordFileOptions } from "../play/request.ts";
import type { FileChoices } from "./options.ts";

/** The file may be used. */
export interface Confirmed {
  readonly kind: "confirmed";
  /** Options that hold for the rest of the run, so that the question is not put again. */
  readonly reading: FileChoices & Pick<WordFileOptions, "acceptedDoubts">;
  /** For the one game, page or sheet that follows. A menu reads the file again for the next, since it may be edited. */
  readonly examined?: ExaminedFile;
}

export interface ReadingChoice extends Labelled {
  /** Gives undefined if the person stops. Throws a PlayerError if the file can no longer be read. */
  next(): Promise<ReadingStep | undefined>;
}

/** How the file was read. The first choice accepts that, and leaving stops. */
export interface ReadingShown {
  readonly kind: "reading";
  readonly title: string;
  /** Stands above the entries. */
  readonly found: string;
  readonly entries: readonly string[];
  readonly doubts: readonly string[];
  /** Sentences that name a command. */
  readonly tips: readonly string[];
  readonly question: string;
  /** For a front end that takes the answer as a line. */
  readonly prompt: string;
  readonly choices: readonly ReadingChoice[];
}

/** Columns or groups to choose from. */
export interface ReadingList {
  readonly kind: "list";
  readonly title: string;
  readonly choices: readonly ReadingChoice[];
  /** Where leaving leads. */
  readonly back: ReadingShown;
}

export type ReadingStep = Confirmed | ReadingShown | ReadingList;

export interface ConfirmOptions extends MenuOptions {
  /** The list is about to be saved, so nobody need be told how to save it. */
  readonly isSaving?: boolean;
}
