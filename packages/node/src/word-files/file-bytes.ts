import { open } from "node:fs/promises";
import { printable } from "@wordgames/core/words";
import { MAX_BYTES } from "@wordgames/word-files";
import { DataError } from "../errors.ts";

const MISSING = "does not exist. Check the name and the folder.";
const FOLDER = "is a folder. Name a word file inside it.";
const FORBIDDEN = "cannot be read: permission is denied. Change its permissions, or use a copy.";
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  ENAMETOOLONG: MISSING,
  ERR_INVALID_ARG_VALUE: MISSING,
  EISDIR: FOLDER,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EBUSY: "is in use by another program. Close it there, and try again.",
};

/**
 * The content of a file or a pipe. Reading stops one byte past the limit, which is enough to have it refused: a pipe has
 * no size, and may have no end.
 */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const file = await open(path);
    try {
      // Memory that is never written to is never really taken.
      const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
      let size = 0;
      while (size < bytes.length) {
        const { bytesRead } = await file.read(bytes, size, bytes.length - size, null);
        if (bytesRead === 0) break;
        size += bytesRead;
      }
      return bytes.subarray(0, size);
    } finally {
      await file.close();
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    const cause = CAUSES[code] ?? `cannot be read (${code}). Try a copy of it.`;
    throw new DataError(`The file "${printable(path)}" ${cause}`);
  }
}
