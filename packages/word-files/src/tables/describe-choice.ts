import type { ReaderOptions, Reading } from "../content.ts";
import { excerpt, textsOf } from "../wording.ts";
import { columnLetters, listColumns } from "./column-names.ts";
import type { Column } from "./column-profile.ts";
import { languageOf } from "./language-names.ts";
import type { ColumnChoice } from "./table-columns.ts";
import type { TableTop } from "./table-header.ts";

/** Describes a choice of columns for the file's owner. */
export function describeChoice(choice: ColumnChoice, top: TableTop, options: ReaderOptions): Omit<Reading, "addTo"> {
  const { words, clue, sentence, unused, guessed } = choice;
  const [[word, isWide], says] = [words, textsOf(options)];
  if (word === undefined) return {};
  const name = ({ at, heading }: Column) => excerpt(heading) || says.column(columnLetters(at));
  const source = says.fromColumn(columnLetters(word.at)) + (word.heading && ` (${says.quoted(name(word))})`);
  // A single heading such as "Spanish word" does not set the language: callers expect their own choice to stand.
  const isBilingual = !isWide && (top.header?.cells.filter(languageOf).length ?? 0) > 1;
  const rival = unused.find(
    (each) => guessed && !each.heading && each.playable > 0.8 && each.distinct * each.length > 3,
  );
  const about = top.body.map(({ line }, row) => ({ line, text: rival?.cells[row] })).filter(({ text }) => text);
  return {
    lang: isBilingual || options.wordColumn !== undefined ? word.lang : undefined,
    columns: { word: isWide ? says.everyColumn : name(word), ...(clue && { clue: name(clue) }) },
    guess: guessed ? { text: isWide ? says.fromEveryColumn : source, cures: ["columns"] } : undefined,
    doubts: [{ text: says.doubts.otherWords, cures: ["columns"], about }],
    details: [
      ...(sentence ? [says.sentencesFrom(listColumns([sentence], says))] : []),
      ...(unused.length > 0 && !isWide ? [says.unusedColumns(listColumns(unused, says))] : []),
    ],
  };
}
