import { nameWords } from "../names.ts";
import { filledPlaces, type Row } from "./column-profile.ts";
import { isPlainlyHeader } from "./headings.ts";

const HEADER_ROWS = 5;
/** The rows are read once for each table. */
const MOST_TABLES = 12;

/** The last column of each table, where several stand side by side: under one header repeated, or with gaps between. */
export function endsOfTables(sample: readonly Row[]): number[] {
  const filled = filledPlaces(sample);
  const gaps = filled.filter((at) => !filled.includes(at + 1));
  const width = filled.length / gaps.length;
  const isOne = sample.slice(0, HEADER_ROWS).some(({ cells }) => isPlainlyHeader(cells));
  const byGaps = !isOne && width > 1 && gaps.every((end, table) => end === filled[(table + 1) * width - 1]) ? gaps : [];
  const found = [...sample.slice(0, HEADER_ROWS).map(endsOfRepeats), byGaps];
  return found.find(({ length }) => length > 1 && length <= MOST_TABLES) ?? [];
}

function endsOfRepeats({ cells }: Row): number[] {
  const places = cells.flatMap((cell, at) => (cell === "" ? [] : at));
  const names = places.map((at) => nameWords(cells[at]?.replace(/\d/g, "") ?? "").join());
  const size = names.indexOf(names[0] ?? "", 1);
  const repeats = names.slice(0, names.length - (names.length % size)).every((name, at) => name === names[at % size]);
  return repeats && new Set(names.slice(0, size).filter(Boolean)).size > 1
    ? places.filter((_, at) => at % size === size - 1)
    : [];
}
