import { Unzip, UnzipInflate } from "fflate";
import { joinBytes } from "./bytes.ts";
import { foreignFile, refuseForeignPart } from "./foreign.ts";
import { MAX_BYTES, MAX_MEGABYTES } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { walkXml, type XmlElement } from "./xml.ts";

export interface WorkbookSurvey {
  readonly hiddenSheets: ReadonlySet<string>;
  /** Cells with an error, or with a formula whose result was not saved. */
  readonly cellsWithoutValue: number;
}

/** Deflate expands about a thousand times at most, so the limit is passed by a few megabytes at most. */
const STEP = 4096;
const MAX_PARTS = 2000;
const MAX_SHEETS = 250;
const MAX_CELLS = 20_000_000;
/** An empty row takes as much memory as this many empty cells. */
const CELLS_PER_ROW = 8;

export function damagedWorkbook(): Refusal {
  return new Refusal(
    "is a damaged workbook or zip file. Open it in a spreadsheet program, and save it as .xlsx or CSV.",
  );
}

/** The XML parts of a workbook. Their size is counted as they unpack, since the sizes that a zip declares may lie. */
export function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array[]>();
  let [size, count] = [0, 0];
  const zip = new Unzip((file) => {
    refuseForeignPart(file.name);
    if (++count > MAX_PARTS) throw foreignFile("archive");
    const part: Uint8Array[] = [];
    if (/\.(xml|rels)$/.test(file.name)) chunks.set(file.name, part);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      part.push(chunk);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && size <= MAX_BYTES; at += STEP) {
      zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damagedWorkbook();
  }
  if (size > MAX_BYTES) {
    throw new Refusal(
      `is larger than ${MAX_MEGABYTES} MB once unpacked, the limit for a workbook. Save the sheet with the words as CSV.`,
    );
  }
  if (!chunks.has("xl/workbook.xml")) throw count === 0 || chunks.size > 0 ? damagedWorkbook() : foreignFile("archive");
  return new Map([...chunks].map(([name, part]) => [name, joinBytes(part)]));
}

/** The workbook library fills every gap up to the furthest cell, so a sheet's extent is measured before it is read. */
export function surveyWorkbook(parts: ReadonlyMap<string, Uint8Array>): WorkbookSurvey {
  const hiddenSheets = new Set<string>();
  let [sheets, cells, cellsWithoutValue] = [0, 0, 0];
  for (const part of parts.values()) {
    let [rows, columns] = [0, 0];
    let [hasFormula, hasValue] = [false, false];
    const close = ({ name, attributes, text }: XmlElement) => {
      if (name === "f") hasFormula = true;
      else if (name === "v" || name === "is") hasValue = name === "is" || text !== "";
      else if (name === "row") rows = Math.max(rows + 1, Number(attributes.r) || 0);
      else if (name === "c") {
        if (attributes.t === "e" || (hasFormula && !hasValue && attributes.t !== "str")) cellsWithoutValue++;
        const [row, column] = placeOf(attributes.r ?? "");
        rows = Math.max(rows, row - 1);
        if (hasValue) columns = Math.max(columns, column);
        [hasFormula, hasValue] = [false, false];
      } else if (name === "sheet") {
        sheets++;
        if (/hidden/i.test(attributes.state ?? "")) hiddenSheets.add(attributes.name ?? "");
      }
    };
    walkXml(new TextDecoder().decode(part), { close, fault: damagedWorkbook });
    cells += rows * (columns + CELLS_PER_ROW);
  }
  if (sheets > MAX_SHEETS) throw new Refusal(`has more than ${MAX_SHEETS} sheets. Save the one with the words as CSV.`);
  if (cells > MAX_CELLS) {
    throw new Refusal(
      `spreads over more than ${MAX_CELLS / 1e6} million cells. Delete the stray cells far from the words, or copy the words to a new workbook.`,
    );
  }
  return { hiddenSheets, cellsWithoutValue };
}

function placeOf(address: string): [row: number, column: number] {
  const [, letters = "", digits = ""] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (letters === "" && address !== "") throw damagedWorkbook();
  return [Number(digits), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
}
