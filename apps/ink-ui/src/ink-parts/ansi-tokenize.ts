// The bundle gives Ink this in place of @alcalzone/ansi-tokenize, which took most of the time of every frame. It need
// only read what our own spans become: plain text between sequences that each set or end one style.
import { graphemes } from "../drawing/width.ts";

export interface Cell {
  readonly value: string;
  /** The sequences in force. Cells of one run share the array. */
  readonly styles: readonly string[];
}

const ESCAPE = "\x1b";
const RESET = `${ESCAPE}[0m`;

/** The code that ends the style that `code` sets, which for a code that ends one is itself. */
function endOf(code: number): number {
  if (code === 1 || code === 7) return code === 1 ? 22 : 27;
  if (code < 30) return code;
  return code % 60 < 40 ? 39 : 49;
}

export function tokenize(line: string): Cell[] {
  const [plain = "", ...runs] = line.split(`${ESCAPE}[`);
  const inForce = new Map<number, string>();
  const cells: Cell[] = [];
  const add = (text: string): void => {
    const styles = [...inForce.values()];
    for (const value of graphemes(text)) cells.push({ value, styles });
  };
  add(plain);
  for (const run of runs) {
    const code = Number.parseInt(run, 10);
    const textStart = run.indexOf("m") + 1;
    if (endOf(code) === code) inForce.delete(code);
    else inForce.set(endOf(code), `${ESCAPE}[${run.slice(0, textStart)}`);
    if (textStart < run.length) add(run.slice(textStart));
  }
  return cells;
}

export function styledCharsFromTokens(cells: Cell[]): Cell[] {
  return cells;
}

export function styledCharsToString(cells: readonly Cell[]): string {
  let [line, inForce] = ["", ""];
  for (const { value, styles } of cells) {
    const wanted = styles.length === 0 ? "" : styles.join("");
    if (wanted !== inForce) line += (inForce === "" ? "" : RESET) + wanted;
    inForce = wanted;
    line += value;
  }
  return inForce === "" ? line : line + RESET;
}
