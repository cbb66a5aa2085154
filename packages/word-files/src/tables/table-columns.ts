import { isNumberedHeading } from "@wordgames/core/words/lists";
import type { ReaderOptions, Reading } from "../content.ts";
import { Fault } from "../errors.ts";
import { excerpt, textsOf } from "../wording.ts";
import { askedColumns, columnLetters, listColumns } from "./column-names.ts";
import { type ColumnProfile, profileColumns, type Row } from "./column-profile.ts";
import { clueColumn, isGrid, wordColumn } from "./column-shapes.ts";
import { looseRoleOf, type Role, roleOf } from "./headings.ts";
import { isSameLanguage, languageOf } from "./language-names.ts";
import { illustratesAnother, sentenceColumn } from "./sentence-column.ts";
import type { TableTop } from "./table-header.ts";

/** Which columns hold what, as indexes from 0. */
export interface ColumnChoice {
  /** More than one where the words are set out in a grid. */
  readonly words: readonly number[];
  readonly clue?: number;
  /** The example sentences, which may be the clues as well. */
  readonly sentence?: number;
  /** The column that names each row's group. */
  readonly group?: number;
  readonly unused: readonly number[];
  /** Whether another column might have been meant for the words. */
  readonly guessed: boolean;
  /** Whether the options named the words' column. */
  readonly isAsked: boolean;
}

/** The options decide first, then the headings, then the shape of the cells. */
export function chooseColumns(top: TableTop, options: ReaderOptions): ColumnChoice {
  const { header, body } = top;
  const columns = profileColumns(body);
  const filled = columns.map(({ at }) => at);
  const asked = body.length > 0 ? askedColumns(options, header, filled) : {};
  const headings = header?.cells ?? [];
  const headed = (role: Role, read: typeof roleOf) => headings.flatMap((cell, at) => (read(cell) === role ? [at] : []));
  const isFree = (at: number) => at !== asked.word && at !== asked.clue;
  const clues = [...headed("clue", roleOf), ...headed("clue", looseRoleOf), ...headed("maybe-clue", roleOf)].filter(
    isFree,
  );
  const others = [...headed("other", looseRoleOf), ...headed("group", looseRoleOf)];
  const numbered = filled.filter((at) => body.every(({ cells }) => !cells[at] || isNumberedHeading(cells[at])));
  const unnamed = columns.filter(({ at }) => isFree(at) && ![...clues, ...others, ...numbered].includes(at));
  const languages = unnamed.filter(({ at }) => languageOf(headings[at] ?? "") !== undefined).map(({ at }) => at);

  function findWords(): Pick<ColumnChoice, "words" | "guessed"> {
    // "Spanish translation" can hold the words only beside another language.
    const eligible = languages.length > 0 ? filled.filter(isFree) : [];
    const inLanguage = [...languages, ...eligible].find((at) =>
      isSameLanguage(languageOf(headings[at] ?? ""), options.lang),
    );
    const sure = asked.word ?? inLanguage;
    if (sure !== undefined) return { words: [sure], guessed: false };
    const named = headed("word", roleOf).filter(isFree);
    if (named.length > 1) throw new Fault((says) => says.ambiguousColumns(listColumns(named, header, says)), "columns");
    if (named.length === 1) return { words: named, guessed: false };
    if (asked.clue === undefined && clues.length + languages.length === 0 && isGrid(unnamed, top)) {
      return { words: unnamed.filter(({ lettered }) => lettered > 0).map(({ at }) => at), guessed: true };
    }
    const loosely = [...headed("word", looseRoleOf), ...headed("maybe-word", roleOf)];
    // Beside two language columns, a "Word type" column of a few repeated values is not the words.
    const hinted = unnamed
      .filter(
        ({ at, playable, distinct }) =>
          loosely.includes(at) && playable > 0 && (languages.length < 2 || distinct > 0.7),
      )
      .filter((column) => !illustratesAnother(column, unnamed, top));
    const sets: ColumnProfile[][] = [
      hinted,
      // If only one language is named, an earlier column may be in a language whose name we do not know.
      unnamed.filter(({ at }) => (languages.length === 1 ? at <= (languages[0] ?? 0) : at === languages[0])),
      unnamed,
      columns.filter(({ at }) => isFree(at) && !clues.includes(at)),
      columns.filter(({ at }) => isFree(at)),
    ];
    const rivals = (hinted.length > 0 ? hinted : unnamed).filter(({ lettered }) => lettered > 0.5);
    return { words: [wordColumn(sets.find((set) => set.length > 0) ?? [])], guessed: rivals.length > 1 };
  }

  const { words, guessed } = findWords();
  const isSpare = (at: number) => filled.includes(at) && !words.includes(at);
  const spare = unnamed.filter(({ at }) => isSpare(at));
  // Once the words are taken from elsewhere, the column headed "word" is their clue.
  const byHeading = [...clues, ...headed("word", roleOf), ...languages].find(isSpare);
  const [word = 0] = words;
  const besideWords = words.length > 1 ? [] : columns.filter(({ at }) => isSpare(at));

  function byShape(): number | undefined {
    const found = clues.length === 0 ? clueColumn(spare, word, top) : undefined;
    // Sentences with gaps keep the secret too, but they are the clues only where no column before them is.
    const earlier = spare.filter(({ at, distinct }) => at > word && at < (found ?? 0) && distinct > 0.7);
    const areSentences = earlier.length > 0 && sentenceColumn(besideWords, word, undefined, top) === found;
    return (areSentences ? clueColumn(earlier, word, top) : undefined) ?? found;
  }

  const clue = words.length > 1 ? undefined : (asked.clue ?? byHeading ?? byShape());
  const sentence = sentenceColumn(besideWords, word, clue, top);
  const group = [...headed("group", roleOf), ...headed("group", looseRoleOf), ...numbered].find(
    (at) => isSpare(at) && at !== clue && at !== sentence,
  );
  const unused = filled.filter((at) => isSpare(at) && ![clue, sentence, group].includes(at));
  return { words, clue, sentence, group, guessed, unused, isAsked: asked.word !== undefined };
}

/** Describes a choice of columns for the file's owner. */
export function describeChoice(
  choice: ColumnChoice,
  header: Row | undefined,
  options: ReaderOptions,
): Omit<Reading, "addTo"> {
  const { words, clue, sentence, unused, guessed, isAsked } = choice;
  const [word = 0] = words;
  const says = textsOf(options);
  const headingOf = (at: number) => excerpt(header?.cells[at] ?? "");
  const name = (at: number) => headingOf(at) || says.column(columnLetters(at));
  const isWide = words.length > 1;
  const source = isWide
    ? says.fromEveryColumn
    : says.fromColumn(columnLetters(word)) + (headingOf(word) && ` (${says.quoted(headingOf(word))})`);
  // A single heading such as "Spanish word" does not set the language: callers expect their own choice to stand.
  const isBilingual = !isWide && (header?.cells.filter(languageOf).length ?? 0) > 1;
  return {
    lang: isBilingual || isAsked ? languageOf(header?.cells[word] ?? "") : undefined,
    columns: { word: isWide ? says.everyColumn : name(word), ...(clue !== undefined && { clue: name(clue) }) },
    guess: guessed ? { text: source, cures: ["columns"] } : undefined,
    details: [
      ...(sentence === undefined ? [] : [says.sentencesFrom(listColumns([sentence], header, says))]),
      ...(unused.length > 0 && !isWide ? [says.unusedColumns(listColumns(unused, header, says))] : []),
    ],
  };
}
