// Laying out crosswords and word searches.
export { type CrosswordOptions, layOutCrossword } from "./crossword.ts";
export {
  type Directions,
  type Layout,
  lettersOf,
  MAX_GRID_WORDS,
  type Placement,
  type Square,
  type Step,
  squaresOf,
  type WordSearchLayout,
} from "./layout.ts";
export { lengthsOf, numberEntries } from "./numbering.ts";
export { layOutWordSearch, type WordSearchOptions } from "./word-search.ts";
