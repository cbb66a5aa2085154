import { Fault } from "../errors.ts";
import { walkXml, type XmlElement } from "../xml.ts";
import type { Parts } from "./parts.ts";
import { placeOf } from "./workbook-mending.ts";

export interface WorkbookSurvey {
  readonly hiddenSheets: ReadonlySet<string>;
  /** Cells with an error, or with a formula whose result was not saved. */
  readonly cellsWithoutValue: number;
}

const MAX_SHEETS = 250;
const MAX_CELLS = 20_000_000;
/** An empty row takes as much memory as this many empty cells. */
const CELLS_PER_ROW = 8;

/** The workbook library fills every gap up to the furthest cell, so a sheet's extent is measured before it is read. */
export function surveyWorkbook(parts: Parts): WorkbookSurvey {
  const hiddenSheets = new Set<string>();
  let [sheets, cells, cellsWithoutValue] = [0, 0, 0];
  for (const part of parts.values()) {
    let [rows, columns] = [0, 0];
    let [hasFormula, hasValue] = [false, false];
    const close = ({ name, parent, attributes, text }: XmlElement) => {
      if (name === "f") hasFormula = true;
      else if (name === "v" || name === "is") hasValue = name === "is" || text !== "";
      else if (name === "row") rows = Math.max(rows + 1, Number(attributes.r) || 0);
      else if (name === "c" && parent?.name === "row") {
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
    walkXml(part, { close, fault: () => new Fault((says) => says.damagedZip) });
    cells += rows * (columns + CELLS_PER_ROW);
  }
  if (sheets > MAX_SHEETS) throw new Fault((says) => says.tooManySheets(MAX_SHEETS));
  if (cells > MAX_CELLS) throw new Fault((says) => says.tooManyCells(MAX_CELLS / 1e6));
  return { hiddenSheets, cellsWithoutValue };
}
