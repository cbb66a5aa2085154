// For reading word lists in a format of one's own. It is apart from the rest of `words` so that a bundler can leave it
// out of a program's first chunk.
export { usesWord } from "./example-sentence.ts";
export { isTotal, withoutArticle } from "./grammar.ts";
export { isNumberedHeading } from "./list-headings.ts";
export { hasLetters, isCapitalised, withoutMarker } from "./list-line.ts";
export { readNotation } from "./notation.ts";
export { type PlainText, surveyPlainText } from "./plain-text.ts";
export { entriesOf } from "./word-input.ts";
export {
  type EntrySink,
  type ListNote,
  type RewrittenEntry,
  type WordGroup,
  WordListBuilder,
} from "./word-list.ts";
