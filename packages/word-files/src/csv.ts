import { hasLetters, isPlayable, type Row } from "./column-profile.ts";
import type { Content } from "./content.ts";
import { eachRow } from "./csv-rows.ts";
import { SEPARATOR_LINE, SEPARATORS } from "./detect.ts";
import { quoted, Refusal } from "./refusal.ts";
import { hasContent, ROWS_SURVEYED, surveyTable } from "./table.ts";

const SEPARATOR_NAMES: Readonly<Record<string, string>> = {
  ",": "commas",
  ";": "semicolons",
  "|": "bars",
  "\t": "tabs",
};

export function readCsv(saved: string): Content {
  const declared = SEPARATOR_LINE.exec(saved)?.[1];
  // Rows of bare separators are blanked, so that they do not use up the survey.
  const text = saved
    .replace(SEPARATOR_LINE, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t;,]+$/gm, "");
  const separator = declared ?? chooseSeparator(text);
  const rows = firstRows(text, separator);
  const table = surveyTable(rows, separator);
  const separated = rows.some(({ cells }) => cells.length > 1)
    ? [`Cells are separated by ${SEPARATOR_NAMES[separator] ?? quoted(separator)}.`]
    : [];
  return {
    format: separator === "\t" ? "TSV" : "CSV",
    columns: table.columns,
    details: [...separated, ...(table.details ?? [])],
    addTo: (list) =>
      eachRow(text, { separator, width: rows.at(-1)?.cells.length ?? 1 }, (row) => table.addRow(row, list)),
  };
}

/** The one that most often splits a row and leaves a whole word or number in front. */
function chooseSeparator(text: string): string {
  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS.filter((candidate) => text.includes(candidate))) {
    const split = firstRows(text, separator).filter((row) => hasContent(row) && row.cells.length > 1);
    const clean = split.filter(({ cells: [first = ""] }) => isPlayable(first) || !hasLetters(first));
    const score = split.length + clean.length;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function firstRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, { separator, width: 1, limit: ROWS_SURVEYED }, (row) => rows.push(row));
  } catch (error) {
    // This may be the wrong separator. If it is the right one, the full reading meets the same fault and reports it.
    if (!(error instanceof Refusal)) throw error;
  }
  return rows;
}
