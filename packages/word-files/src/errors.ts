import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";

/** An option that would make the file read differently. Each front end names it in its own terms, such as a flag. */
export type Cure = "phrases" | "columns" | "group" | "lang";

/** Why a file gives no words. The message names the file, the cause and what to do, and is safe to print. */
export class WordFileError extends Error {
  /** Tells it from other errors where the class is not at hand. */
  override readonly name = "WordFileError";
  /**
   * - `cannot-open`: the file is missing, or the system refuses it. The system's error is the `cause`.
   * - `unreadable`: it is not a word list, is damaged or too large, or has no word that can be played.
   * - `bad-choice`: it has no such column or group as the options name.
   */
  readonly code: "cannot-open" | "unreadable" | "bad-choice";
  /** @internal */
  readonly cure: Cure | undefined;

  /** @internal */
  constructor(message: string, { code, cure }: { code: WordFileError["code"]; cure?: Cure }, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.cure = cure;
  }
}

/** A WordFileError as a reader throws it, before the file's name and the language are known. */
export class Fault extends Error {
  readonly code: WordFileError["code"] = "unreadable";
  /** Gives the rest of a sentence that begins with the file's name. */
  readonly describe: (says: WordFileTexts) => string;
  readonly cure: Cure | undefined;

  constructor(describe: Fault["describe"], cure?: Cure) {
    super();
    this.describe = describe;
    this.cure = cure;
  }
}

export class BadChoice extends Fault {
  override readonly code = "bad-choice";
}
