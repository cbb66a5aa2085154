import { open } from "node:fs/promises";
import { MAX_BYTES, Refusal, tooLarge } from "@wordgames/word-files";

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

/** The content of a file or a pipe. Reading stops at the limit, since a pipe has no size and may have no end. */
export async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await open(path);
    try {
      if ((await file.stat()).size > MAX_BYTES) throw tooLarge();
      // Memory that is never written to is never really taken.
      const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
      for (let size = 0; size <= MAX_BYTES; ) {
        const { bytesRead } = await file.read(bytes, size, bytes.length - size, null);
        if (bytesRead === 0) return bytes.subarray(0, size);
        size += bytesRead;
      }
      throw tooLarge();
    } finally {
      await file.close();
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Refusal(CAUSES[code] ?? `cannot be read (${code}). Try a copy of it.`);
  }
}
