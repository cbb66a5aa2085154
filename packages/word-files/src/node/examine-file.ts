import { createReadStream } from "node:fs";
import { printable } from "@wordgames/core/words";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ReaderOptions } from "../content.ts";
import { WordFileError } from "../errors.ts";
import { type ExaminedFile, examineBytes } from "../examine-bytes.ts";
import { MAX_BYTES } from "../limits.ts";
import { textsOf } from "../wording.ts";

const CAUSES: Readonly<Record<string, keyof WordFileTexts["unopened"]>> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  ENAMETOOLONG: "missing",
  ERR_INVALID_ARG_VALUE: "missing",
  EISDIR: "folder",
  EACCES: "forbidden",
  EPERM: "forbidden",
  EBUSY: "busy",
};

/** `examineBytes` for a file or a pipe. It also throws a WordFileError if that cannot be opened. */
export async function examineFile(path: string, options: ReaderOptions): Promise<ExaminedFile> {
  return examineBytes(await readBytes(path, textsOf(options)), path, options);
}

/** Reading stops one byte past the limit, which is enough to have it refused: a pipe has no size, and may have no end. */
async function readBytes(path: string, says: WordFileTexts): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: MAX_BYTES, highWaterMark: 2 ** 20 }).toArray());
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === undefined) throw cause;
    const known = CAUSES[code];
    const message = says.aboutFile(printable(path), known ? says.unopened[known] : says.unreadable(code));
    throw new WordFileError(message, { code: "cannot-open" }, { cause });
  }
}
