import { Fault } from "../errors.ts";
import { messages } from "../messages.ts";
import { columnLetters } from "../tables/column-names.ts";

const ROW_OR_CELL = /<((?:\w+:)?)(row|c)(?=[\s/>])([^<>]*)>/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)["']/;
/** A time of day or a duration, in a cell whose type is date. */
const TIME_ONLY = /(\st\s*=\s*["'])d(["'][^<>]*>\s*<(?:\w+:)?v>)(?!\d{4}-\d\d-\d\d)/g;

/** Rewrites what the standard allows in a sheet and the workbook library refuses: cells with no address, and times. */
export function mendSheet(xml: string): string {
  let [row, column] = [0, 0];
  return xml
    .replace(TIME_ONLY, "$1str$2")
    .replace(ROW_OR_CELL, (tag, prefix: string, name: string, attributes: string) => {
      const address = ADDRESS.exec(attributes)?.[1];
      if (name === "row") [row, column] = [Number(address) || row + 1, 0];
      else if (address === undefined) column++;
      else [row, column] = placeOf(address);
      if (address !== undefined) return tag;
      return `<${prefix}${name} r="${name === "c" ? columnLetters(column - 1) : ""}${row}"${attributes}>`;
    });
}

/** The row and column of an address such as `B7`, each from 1. */
export function placeOf(address: string): [row: number, column: number] {
  const [, letters = "", digits = ""] = /^([A-Z]{1,7})(\d+)$/.exec(address) ?? [];
  if (letters === "") throw new Fault(messages.damagedZip);
  return [Number(digits), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
}
