import { hasLetters } from "@wordgames/core/words/lists";
import type { Content, ReaderOptions, Reading } from "../content.ts";
import { LANGUAGE_LINE, SAVED_HEADER, SEPARATOR_LINE } from "../detect.ts";
import { checkEntriesOf } from "../limits.ts";
import { excerpt, textsOf } from "../wording.ts";
import { isPlayable } from "./column-profile.ts";
import { csvRows, firstRows } from "./csv-rows.ts";
import { SEPARATORS } from "./detect-table.ts";
import { asksToSwap, orderedPairs } from "./pairs.ts";
import { hasContent, readTable } from "./table.ts";

/** A list that our apps saved has an apostrophe wherever a spreadsheet could otherwise start a formula. */
const FORMULA_GUARD = /(^|[;,])'(?='*[\s"]*[=+\-@＝＋－＠])/g;

export function readCsv(saved: string, options: ReaderOptions): Content {
  const declared = SEPARATOR_LINE.exec(saved)?.[1];
  // Rows of bare separators are blanked, so that they do not use up the survey.
  const text = saved
    .replace(SEPARATOR_LINE, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t;,]+$/gm, "");
  const lang = LANGUAGE_LINE.exec(text.trimStart())?.[1];
  const savedSeparator = lang && SAVED_HEADER.exec(text)?.[1];
  if (savedSeparator) return readSaved(text, savedSeparator, lang, options);
  const separator = declared ?? chooseSeparator(text);
  const rows = firstRows(text, separator);
  const table = readTable(() => csvRows(text, separator), options, { separator, sample: rows });
  const says = textsOf(options);
  const names: Readonly<Record<string, string>> = says.separators;
  const separators = names[separator] ?? says.quoted(excerpt(separator));
  const separated = rows.some(({ cells }) => cells.length > 1) ? [says.separatedBy(separators)] : [];
  const content: Content = {
    ...table,
    format: separator === "\t" ? "TSV" : "CSV",
    details: [...separated, ...(table.details ?? [])],
  };
  if (table.isGrid) checkEntriesOf(content, text);
  return content;
}

function readSaved(text: string, separator: string, lang: string, options: ReaderOptions): Content {
  const [, ...rows] = csvRows(text, separator);
  const header = rows.find(({ cells }) => cells[0] === "word" && cells[1] === "clue");
  const places = [0, 1, ...["sentence", "group"].map((name) => header?.cells.indexOf(name) ?? -1)];
  const reading: Reading = {
    addTo(list) {
      for (const { line, cells } of rows.filter((row) => row !== header)) {
        const [word, clue, sentence, group] = places.map((at) => cells[at]?.replace(FORMULA_GUARD, "$1"));
        list.startGroup(group?.split(" / ") ?? []);
        if (word) list.add(line, word, clue, sentence);
        else if (clue) list.skip(line, clue, textsOf(options).wordMissing);
      }
    },
  };
  const isSwapped = asksToSwap(options);
  return {
    ...orderedPairs(reading, options),
    format: "CSV",
    lang,
    columns: isSwapped ? { word: "clue", clue: "word" } : { word: "word", clue: "clue" },
    isSaved: !isSwapped,
  };
}

/** `otter,Sleek` is playable as a notation, but is likelier to be two cells. */
function isWhole(cell: string): boolean {
  return !/[\t;|]|,\S/.test(cell) && isPlayable(cell);
}

/** The one that most often splits a row and leaves a whole word or number in front. */
function chooseSeparator(text: string): string {
  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS.filter((candidate) => text.includes(candidate))) {
    const split = firstRows(text, separator).filter((row) => hasContent(row) && row.cells.length > 1);
    const clean = split.filter(({ cells: [first = ""] }) => isWhole(first) || !hasLetters(first));
    const score = 2 * split.length + clean.length;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}
