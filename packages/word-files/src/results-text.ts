import { unzipSync } from "fflate";
import { decodeUnicode, headOf } from "./bytes.ts";

const MAX_UNPACKED_BYTES = 50_000_000;
/** The files that an online form exports, and the parts of a workbook or a document that hold its text. */
const HOLDS_TEXT = /\.(csv|tsv|txt|eml)$|^(xl\/(sharedStrings|worksheets\/[^/]+)|word\/document|content)\.xml$/i;
const END_OF_CELL_OR_PARAGRAPH = /<\/(si|is|w:p|text:p)>/g;

function textOfArchive(bytes: Uint8Array): string {
  let room = MAX_UNPACKED_BYTES;
  const files = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!HOLDS_TEXT.test(name)) return false;
      room -= Math.max(size, originalSize);
      if (room < 0) throw new RangeError("Too large to unpack.");
      return true;
    },
  });
  const texts = Object.entries(files).map(([name, file]) =>
    /\.xml$/i.test(name)
      ? decodeUnicode(file)
          .replace(END_OF_CELL_OR_PARAGRAPH, "\n")
          .replace(/<[^<>]*>/g, "")
      : decodeUnicode(file),
  );
  return texts.join("\n");
}

/**
 * The text of a file, as far as `readResultCodes` needs it. The file is text in any encoding, a zip of such, a workbook
 * (.xlsx, .ods) or a document (.docx, .odt). Throws a RangeError for a zip that is damaged or unpacks to over 50 MB.
 * @example
 * readResultCodes(textOfResults(new Uint8Array(await file.arrayBuffer())));
 */
export function textOfResults(bytes: Uint8Array): string {
  // Codes are ASCII, so an old encoding that is read as UTF-8 spoils only the text around them.
  if (headOf(bytes, 4) !== "PK\x03\x04") return decodeUnicode(bytes);
  try {
    return textOfArchive(bytes);
  } catch (cause) {
    throw new RangeError("The archive is damaged, or too large to unpack.", { cause });
  }
}
