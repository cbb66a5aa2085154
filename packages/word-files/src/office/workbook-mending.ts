import { Fault } from "../errors.ts";
import { MAX_BYTES, MAX_MEGABYTES } from "../limits.ts";
import { columnLetters } from "../tables/column-names.ts";
import type { Parts } from "./parts.ts";

const ROW_OR_CELL = /(<(?:\w+:)?(row|c))(?=[\s/>])([^<>]*)>/g;
const SHEET = /<(\w+:)?sheetData/;
const ADDRESS = /\sr\s*=\s*["']([^"']*)["']/;
/** A time of day or a duration, in a cell whose type is date. */
const TIME_ONLY = /(\st\s*=\s*["'])d(["'][^<>]*>\s*<(?:\w+:)?v>)(?!\d{4}-\d\d-\d\d)/g;

/** Rewrites what the standard allows in a sheet and the workbook library refuses: cells with no address, and times. */
export function mendSheets(parts: Parts): Parts {
  // The addresses count towards the size of the workbook, since four bytes of an empty cell would become twenty.
  let size = [...parts.values()].reduce((sum, xml) => sum + xml.length, 0);

  function withAddresses(xml: string): string {
    let [mended, copied, row, column] = ["", 0, 0, 0];
    for (const { 1: start = "", 2: name, 3: attributes = "", index } of xml.matchAll(ROW_OR_CELL)) {
      const address = ADDRESS.exec(attributes)?.[1];
      if (name === "row") [row, column] = [Number(address) || row + 1, 0];
      else [row, column] = address === undefined ? [row, column + 1] : placeOf(address);
      if (address !== undefined) continue;
      const added = ` r="${name === "c" ? columnLetters(column - 1) : ""}${row}"`;
      size += added.length;
      if (size > MAX_BYTES) throw new Fault((says) => says.tooLargeUnpacked(MAX_MEGABYTES));
      mended += xml.slice(copied, index + start.length) + added;
      copied = index + start.length;
    }
    return mended + xml.slice(copied);
  }

  const mend = (xml: string) => (SHEET.test(xml) ? withAddresses(xml.replace(TIME_ONLY, "$1str$2")) : xml);
  return new Map([...parts].map(([name, xml]) => [name, mend(xml)]));
}

/** The row and column of an address such as `B7`, each from 1. */
export function placeOf(address: string): [row: number, column: number] {
  const [, letters = "", digits = ""] = /^([A-Z]{1,7})(\d+)$/.exec(address) ?? [];
  if (letters === "") throw new Fault((says) => says.damagedZip);
  return [Number(digits), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
}
