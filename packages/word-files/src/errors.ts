/** The option that would have a file read another way. A front end names it in its own terms. */
export type Cure = "phrases" | "columns" | "group" | "lang";

/** Why a file gives no words. The message names the file, the cause and what to do, and is safe to print. */
export class WordFileError extends Error {
  override readonly name = "WordFileError";
  /** `bad-choice` if the file is sound, but has no such column or group as the options name. */
  readonly code: "unreadable" | "bad-choice";
  readonly cure: Cure | undefined;

  constructor(message: string, { code, cure }: Pick<Fault, "code" | "cure">) {
    super(message);
    this.code = code;
    this.cure = cure;
  }
}

/** A WordFileError as a reader throws it: its message is the rest of a sentence that begins with the file's name. */
export class Fault extends Error {
  readonly code: WordFileError["code"] = "unreadable";
  readonly cure: Cure | undefined;

  constructor(message: string, cure?: Cure) {
    super(message);
    this.cure = cure;
  }
}

export class BadChoice extends Fault {
  override readonly code = "bad-choice";
}
