// Letters and words, and what it takes to read a list in a format of one's own.
export { withoutArticle } from "./grammar.ts";
export { type Language, languageFor } from "./language.ts";
export { isNumberedHeading } from "./list-headings.ts";
export { withoutMarker } from "./list-line.ts";
export { readNotation } from "./notation.ts";
export { type PlainText, surveyPlainText } from "./plain-text.ts";
export { printable } from "./printable.ts";
export { checkWord, type WordCheck } from "./word-entry.ts";
export {
  type EntrySink,
  type ListNote,
  type RewrittenEntry,
  type WordGroup,
  WordListBuilder,
} from "./word-list.ts";
