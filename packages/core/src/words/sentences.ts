// Each folder holds its own English sentences, as sections of the catalogue. This lays a caller's sentences over them.

type SectionName =
  | "games"
  | "refusals"
  | "words"
  | "lists"
  | "names"
  | "series"
  | "dealing"
  | "board"
  | "hints"
  | "review"
  | "coach"
  | "sharing"
  | "statistics"
  | "menu"
  | "settings"
  | "practice"
  | "report"
  | "classroom";

/** Sentences whose types belong to a folder that this code may not import. They are accepted, and passed on unchecked. */
// biome-ignore lint/suspicious/noExplicitAny: only `any` lets them be passed both to and from a whole catalogue.
export type Unchecked = any;

/** The rest of the catalogue, so that the same messages can be given to every function. */
export type OtherSections<Sections> = { readonly [Name in Exclude<SectionName, keyof Sections>]?: Unchecked };

/** Any of the sentences in these sections. */
export type Overrides<Sections> = {
  readonly [Name in keyof Sections]?: Name extends "games" ? Sections[Name] : Partial<Sections[Name]>;
};

/** Options for a function that gives sentences from these sections. */
export interface SentenceOptions<Sections> {
  /** Sentences to use in place of the English ones: a few, or a whole translation. */
  readonly messages?: Overrides<Sections> & OtherSections<Sections>;
}

/** Something to choose. */
export interface Labelled {
  /** A word or two. */
  readonly label: string;
  /** One line about it. */
  readonly summary: string;
}

/** A section's entries are strings, functions, lists and tables. Only a table is filled in from the other side. */
function merge(base: unknown, changes: unknown, path: string): unknown {
  const isTable = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (base !== undefined && typeof (changes ?? base) !== typeof base) {
    throw new TypeError(`${path} must be of the type ${typeof base}, as it is in englishMessages.`);
  }
  if (base === changes || !isTable(base) || !isTable(changes)) return changes ?? base;
  const changed = Object.entries(changes).map(([key, value]) => [key, merge(base[key], value, `${path}.${key}`)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** The English sections, with any sentences that the options replace. */
export function sentences<Sections>(
  english: Sections,
  options: { readonly messages?: object },
  path = "messages",
): Sections {
  return merge(english, options.messages, path) as Sections;
}
