// Gives each field of a table's record its column. Each field has a list of what speaks for a column, strongest first.
import { isNumberedHeading, usesWord, withoutMarker } from "@wordgames/core/words/lists";
import type { ReaderOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { askedColumns, listColumns } from "./column-names.ts";
import { areNumbersClues, type Column, profileColumns } from "./column-profile.ts";
import { namesSentence, type Role, roleOf } from "./headings.ts";
import { isSameLanguage } from "./language-names.ts";
import type { TableTop } from "./table-header.ts";

/** Which columns hold what. */
export interface ColumnChoice {
  readonly columns: readonly Column[];
  /** More than one where the words are set out in a grid. */
  readonly words: readonly Column[];
  readonly clue?: Column;
  /** The example sentences, which may be the clues as well. */
  readonly sentence?: Column;
  /** The column that names each row's group. */
  readonly group?: Column;
  readonly unused: readonly Column[];
  /** Whether another column might have been meant for the words. */
  readonly guessed: boolean;
}

type Test = (column: Column, left: readonly Column[]) => unknown;

/** Cells of more words than this, on average, read as clues. */
const SHORT = 2.5;
/** Enough rows and columns to compare, and few enough that a document may have thousands of tables. */
const [ROWS_COMPARED, COLUMNS_COMPARED] = [30, 12];

const isDistinct = ({ distinct }: Column) => distinct > 0.7;
const isHeaded = (role: Role) => (column: Column) => roleOf(column.heading) === role;
const namesGroups = ({ role, cells }: Column) => role === "group" || cells.filter(Boolean).every(isNumberedHeading);
/** No heading or numbering says that it holds anything but words. */
const isUnnamed = (column: Column) => (column.role ?? "word").endsWith("word") && !namesGroups(column);
const mayNameWords = (column: Column) => column.role?.endsWith("word") && column.playable > 0 && isDistinct(column);

/** Narrows the columns down by each test that any of them passes, and gives the first that is left. */
function best(columns: readonly Column[], ...tests: Test[]): Column | undefined {
  const narrow = (left: readonly Column[], test: Test) => {
    const passed = left.filter((column) => test(column, left));
    return passed.length > 0 ? passed : left;
  };
  return tests.reduce(narrow, columns)[0];
}

/** Whether most cells of a column use the word in another cell of their row. A gap stands for any word. */
function uses(column: Column, word: Column, test = usesWord): boolean {
  const pairs = column.cells.map((cell, row) => [cell, withoutMarker(word.cells[row] ?? "")] as const);
  const compared = pairs.filter(([cell, entry]) => cell && entry).slice(0, ROWS_COMPARED);
  return column !== word && compared.filter((pair) => test(...pair)).length * 2 > compared.length;
}

export function chooseColumns(top: TableTop, options: ReaderOptions): ColumnChoice {
  const columns = profileColumns(top.body, top.header);
  const [askedWord, askedClue] = columns.length > 0 ? askedColumns(options, columns) : [];
  const free = columns.filter((column) => column !== askedClue);
  const [unnamed, named] = [free.filter(isUnnamed), free.filter(isHeaded("word"))];
  // "Spanish translation" can hold the words only beside another language.
  const languages = unnamed.some(({ lang }) => lang) ? [...unnamed, ...free] : [];
  const stated = askedWord ?? languages.find(({ lang }) => isSameLanguage(lang, options.lang));
  if (!stated && named.length > 1)
    throw new Fault((says) => says.ambiguousColumns(listColumns(named, says)), "columns");

  const sure = stated ?? named[0];
  const mayBeGrid = !sure && !askedClue && !columns.some(({ role, lang }) => role?.endsWith("clue") || lang);
  const grid = mayBeGrid && isGrid(unnamed, top) ? unnamed.filter(({ lettered }) => lettered > 0) : undefined;
  const word = grid ? undefined : (sure ?? wordColumn(free));
  const spare = columns.filter((column) => column !== word && !grid?.includes(column));
  const clue = word && (askedClue ?? clueColumn(spare, word, top));
  const sentence = word && sentenceColumn(spare, word, clue);
  const others = spare.filter((column) => column !== clue && column !== sentence);
  const group = best(others.filter(namesGroups), isHeaded("group"));
  const rivals = unnamed.some(mayNameWords) ? unnamed.filter(mayNameWords) : unnamed;
  const guessed = !sure && rivals.filter(({ lettered }) => lettered > 0.5).length > 1;
  const unused = others.filter((column) => column !== group);
  return { columns, words: grid ?? (word ? [word] : []), clue, sentence, group, unused, guessed };
}

/** Whether every cell is a word: in three columns or more, or in fewer that are numbered or headed as weeks are. */
function isGrid(unnamed: readonly Column[], { header, body, isRecords }: TableTop): boolean {
  const columns = unnamed.filter(({ playable }) => playable >= 0.5);
  if (isRecords || columns.length < 2 || columns.some(({ wordsPerCell }) => wordsPerCell >= SHORT)) return false;
  const isNumbered = ({ heading, cells: [top = ""] }: Column) =>
    isNumberedHeading(heading) || withoutMarker(top) !== top;
  const phrases = columns.filter(({ wordsPerCell }) => wordsPerCell >= 1.5);
  // "hola, hello, Basic greeting": remarks start with a capital where the words do not.
  const hasRemarks = columns[0]?.capitalised === 0 && phrases.some(({ capitalised }) => capitalised === 1);
  const areAlike = !hasRemarks && columns.every(({ distinct, role }) => distinct > 0.8 && !role);
  const isWide = columns.length > (body.length === 1 && !header ? 1 : 2);
  return columns.every(isNumbered) || (isWide && areAlike && phrases.length * 3 <= columns.length);
}

function wordColumn(columns: readonly Column[]): Column | undefined {
  // In French, "Phrase" heads the examples.
  const illustrates = (column: Column) =>
    namesSentence(column.heading) && columns.slice(0, COLUMNS_COMPARED).some((other) => uses(column, other));
  const areCluesFor = ({ wordsPerCell, capitalised }: Column, other: Column) =>
    other.wordsPerCell <= wordsPerCell - 1 && (wordsPerCell >= SHORT || capitalised >= other.capitalised + 0.5);
  // If only one language is named, an earlier column may be in a language whose name we do not know.
  const isInFirstLanguage: Test = (column, left) => {
    const [first, second] = left.filter(({ lang }) => lang);
    return second ? column === first : first && column.at <= first.at;
  };
  return best(
    columns,
    isUnnamed,
    ({ role }) => role !== "clue",
    (column) => mayNameWords(column) && !illustrates(column),
    isInFirstLanguage,
    ({ playable }) => playable >= 0.5,
    ({ filled, length }, left) => length > 1 && left.every((other) => filled * 2 > other.filled),
    isDistinct,
    (column, left) => !left.some((other) => other.at > column.at && areCluesFor(column, other)),
  );
}

function clueColumn(spare: readonly Column[], word: Column, { header }: TableTop): Column | undefined {
  // Once the words are taken from elsewhere, the column headed "word" is their clue.
  const headed = spare.filter(
    (column) => column.role?.endsWith("clue") || isHeaded("word")(column) || (column.lang && isUnnamed(column)),
  );
  // Under a heading for clues that is empty, there are none.
  if (headed.length > 0 || header?.cells.some((cell) => roleOf(cell) === "clue"))
    return best(headed, isHeaded("clue"), ({ role }) => role?.endsWith("clue"), isHeaded("word"));

  const keepsSecret = (column: Column) =>
    !uses(column, word, (cell, entry) => cell.toLowerCase().includes(entry.toLowerCase()));
  const mayBeClues = (column: Column) => {
    const { lettered, filled, distinct, cells, at, allWordsPerCell } = column;
    // One text in every row tells nothing of any word.
    if (!isUnnamed(column) || (filled > 3 && distinct * filled < 1.5)) return false;
    if (lettered > 0.5) return (!header || keepsSecret(column)) && (word.role !== "word" || allWordsPerCell >= 2);
    const pairs = cells.slice(0, ROWS_COMPARED).map((cell, row) => [word.cells[row], cell]);
    return Math.abs(at - word.at) === 1 && areNumbersClues(pairs);
  };
  const readsAsClues = ({ wordsPerCell, filled, cells }: Column) => wordsPerCell >= SHORT && filled * 2 > cells.length;
  return best(
    spare.filter(mayBeClues),
    ({ lettered }) => lettered > 0.5,
    keepsSecret,
    isDistinct,
    (column) => !uses(column, word),
    // Examples come after a meaning.
    (column, left) => column === left.find(readsAsClues),
    ({ length, filled }, left) => left.every((other) => length * filled >= other.length * other.filled),
  );
}

/** The clues are the sentences too only if their heading says so. */
function sentenceColumn(spare: readonly Column[], word: Column, clue: Column | undefined): Column | undefined {
  const headed = spare.filter(({ heading }) => namesSentence(heading)).slice(0, COLUMNS_COMPARED);
  // An unquoted comma in a clue makes a further cell too, but one that starts small and that few rows have.
  const readsAsSentences = ({ cells, allWordsPerCell, capitalised, filled }: Column) =>
    cells.some((cell) => /[。！？]$/.test(cell)) ||
    (capitalised >= 0.5 ? allWordsPerCell >= 3 : allWordsPerCell >= 3.5 && filled === cells.length);
  const unheaded = spare.filter((column) => column !== clue && !column.role && readsAsSentences(column));
  const using = (headed.length > 0 ? headed : unheaded.slice(0, COLUMNS_COMPARED)).find((column) => uses(column, word));
  // A list that is played in its other language has no use for the sentences of the first.
  return using ?? headed.find((column) => column.allWordsPerCell >= 2 && !(clue && uses(column, clue)));
}
