import type { WordListBuilder } from "@wordgames/core/internal";

/** Each is a column's heading or, without one, its place: "column B". */
export interface Columns {
  readonly word: string;
  readonly clue?: string;
}

/** What the reader of one format found in a file. Entries are checked later, once the language is settled. */
export interface Content {
  readonly format: string;
  /** As the file declares it, which may not be a valid tag. */
  readonly lang?: string;
  readonly columns?: Columns;
  /** Choices that only `words check` reports. */
  readonly details?: readonly string[];
  /** Choices doubtful enough to mention whenever a game starts. */
  readonly notes?: readonly string[];
  addTo(list: WordListBuilder): void;
}
