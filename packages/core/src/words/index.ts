// For reading word lists in a format of one's own.
export type { ListMessages } from "../messages/lists.ts";
export { withoutArticle } from "./grammar.ts";
export { type Language, languageFor } from "./language.ts";
export { isNumberedHeading } from "./list-headings.ts";
export { withoutMarker } from "./list-line.ts";
export { readNotation } from "./notation.ts";
export { type PlainText, surveyPlainText } from "./plain-text.ts";
export { plural } from "./plural.ts";
export { printable } from "./printable.ts";
export { checkWord, type WordCheck } from "./word-entry.ts";
export {
  type EntrySink,
  type ListNote,
  type RewrittenEntry,
  type WordGroup,
  WordListBuilder,
} from "./word-list.ts";
