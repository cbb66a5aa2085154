import { unzipSync } from "fflate";

const MOST_UNPACKED_BYTES = 50_000_000;
/** A form's own files, and the parts of a workbook or a document that hold its text. */
const HOLDS_TEXT = /\.(csv|tsv|txt|eml)$|^(xl\/(sharedStrings|worksheets\/[^/]+)|word\/document|content)\.xml$/i;
const END_OF_CELL_OR_PARAGRAPH = /<\/(si|is|w:p|text:p)>/g;

/** Codes are ASCII, so a wrong guess at an old encoding spoils only the text around them. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  // What is left of UTF-32, or of UTF-16 with no byte order mark, is ASCII with zeros between.
  return new TextDecoder(encoding).decode(bytes).replaceAll("\0", "");
}

function textOfArchive(bytes: Uint8Array): string {
  let room = MOST_UNPACKED_BYTES;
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
      ? decode(file)
          .replace(END_OF_CELL_OR_PARAGRAPH, "\n")
          .replace(/<[^<>]*>/g, "")
      : decode(file),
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
  if (bytes.subarray(0, 4).join() !== "80,75,3,4") return decode(bytes);
  try {
    return textOfArchive(bytes);
  } catch (cause) {
    throw new RangeError("The archive is damaged, or too large to unpack.", { cause });
  }
}
