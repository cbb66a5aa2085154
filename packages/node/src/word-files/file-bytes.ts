import { createReadStream } from "node:fs";
import { DataError } from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import type { CommandLineTexts } from "@wordgames/languages/en/texts/command-line";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import { MAX_BYTES } from "@wordgames/word-files";

const CAUSES: Readonly<Record<string, keyof CommandLineTexts["wordFile"]["unopened"]>> = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  ENAMETOOLONG: "missing",
  ERR_INVALID_ARG_VALUE: "missing",
  EISDIR: "folder",
  EACCES: "forbidden",
  EPERM: "forbidden",
  EBUSY: "busy",
};

/**
 * The content of a file or a pipe. Reading stops one byte past the limit, which is enough to have it refused: a pipe has
 * no size, and may have no end.
 */
export async function readBytes(path: string, says: CommandLineTexts["wordFile"] & WordFileTexts): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: MAX_BYTES, highWaterMark: 2 ** 20 }).toArray());
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    const cause = CAUSES[code];
    throw new DataError(says.aboutFile(printable(path), cause ? says.unopened[cause] : says.unreadable(code)));
  }
}
