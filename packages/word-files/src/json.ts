import type { WordListBuilder } from "@wordgames/core/internal";
import { countWords, type Row } from "./column-profile.ts";
import type { Content } from "./content.ts";
import { isPlainlyHeader, looseRoleOf, roleOf } from "./headings.ts";
import { checkJson, eachMember, type Member, skipSpace } from "./json-source.ts";
import { listed, quoted, Refusal } from "./refusal.ts";
import { makeRow, ROWS_SURVEYED, tableOf } from "./table.ts";

type Fields = Readonly<Record<string, unknown>>;
type Shape = Omit<Content, "format">;

/** An object with more properties than this is keyed by word, even if "words" is one of them. */
const MOST_WRAPPER_KEYS = 12;
const MOST_FIELDS = 100;

export function readJson(text: string): Content {
  checkJson(text);
  return { format: "JSON", ...readValue(text, skipSpace(text, 0)) };
}

function readValue(text: string, start: number): Shape {
  if (text[start] !== "[" && text[start] !== "{") {
    throw new Refusal('is JSON, but not a list of words. Write it as ["apple", "pear"].');
  }
  const first: Member[] = [];
  eachMember(text, start, (member) => first.length < ROWS_SURVEYED && first.push(member));
  if (text[start] === "[") return readList(text, start, first);

  const inner = wrappedList(first);
  if (inner === undefined) return readKeyed(text, start);
  const shape = readValue(text, inner.start);
  const lang = first.find(({ key }) => /^(lang|language|locale)$/i.test(key ?? ""))?.value;
  return {
    ...shape,
    ...(typeof lang === "string" && { lang }),
    details: [`The words are those under ${quoted(inner.key ?? "")}.`, ...(shape.details ?? [])],
  };
}

/** The list in an object such as `{ "title": "Fruit", "words": [...] }`. */
function wrappedList(members: readonly Member[]): Member | undefined {
  const lists = members.filter(({ value }) => Array.isArray(value) && value.some(isEntry));
  if (members.length <= MOST_WRAPPER_KEYS) {
    const objects = members.filter(({ value }) => isFields(value));
    const keyed = objects.length === 1 ? objects.filter(({ value }) => clueIn(value) === undefined) : [];
    const arrays = members.filter(({ value }) => Array.isArray(value));
    const named = [...(arrays.length === 1 ? arrays : lists), ...keyed].filter(
      ({ key }) => roleOf(key ?? "") === "word",
    );
    if (named.length === 1) return named[0];
    if (lists.length === 1 && arrays.length === 1) return lists[0];
  }
  if (lists.length * 2 <= members.length) return undefined;
  const names = listed(lists.map(({ key }) => quoted(key ?? "")));
  throw new Refusal(`is ambiguous: it has lists under ${names}. Keep one list, or name the one to play "words".`);
}

/** As opposed to one of a word's definitions. */
function isEntry(item: unknown): boolean {
  if (isFields(item)) return clueIn(item) === undefined || Object.keys(item).length > 1;
  return Array.isArray(item) || (typeof item === "string" && countWords(item) === 1);
}

function readKeyed(text: string, start: number): Shape {
  return {
    addTo: (list) => eachMember(text, start, ({ key = "", value, line }) => list.add(line, key, clueIn(value))),
  };
}

function clueIn(value: unknown): string | undefined {
  if (Array.isArray(value)) return clueIn(value[0]);
  if (!isFields(value)) return typeof value === "string" ? value : undefined;
  return clueIn(Object.entries(value).find(([key]) => roleOf(key) === "clue")?.[1]);
}

/** Objects and inner lists are the rows of a table, whose headings are the objects' keys. */
function readList(text: string, start: number, first: readonly Member[]): Shape {
  const records = first.filter(({ value }) => typeof value === "object" && value !== null);
  const keys = records.flatMap(({ value }) => (isFields(value) ? Object.keys(value).slice(0, MOST_FIELDS) : []));
  const named = keys.length > 0 || records.length === 0;
  const headings = [...new Set(keys.length > 0 ? keys.map(fieldName) : ["word", "clue"])].slice(0, MOST_FIELDS);

  function rowOf({ value, line }: Member): Row {
    if (Array.isArray(value)) return makeRow(line, value.map(cellText));
    const fields = new Map(Object.entries(value as Fields).map(([key, field]) => [fieldName(key), field]));
    return makeRow(
      line,
      headings.map((heading) => cellText(fields.get(heading))),
    );
  }
  const headerList = named ? undefined : records.slice(0, 1).find((member) => isPlainlyHeader(rowOf(member).cells));
  const header = headerList ? rowOf(headerList).cells : named && headings;
  const body = records.slice(headerList ? 1 : 0).map(rowOf);
  // Several items may share a line, so the header is put above them all.
  const table = tableOf({ header: header ? makeRow(0, header) : undefined, body });

  function add(member: Member, list: WordListBuilder): void {
    const { value, line } = member;
    if (typeof value === "string") {
      if (value.trim() !== "") list.add(line, value);
    } else if (typeof value !== "object" || value === null) list.skip(line, String(value), "it is not text");
    else if (member.start !== headerList?.start) {
      const row = rowOf(member);
      if (row.cells.some(Boolean)) table.addRow(row, list);
      else list.skip(line, JSON.stringify(value), "its word is missing");
    }
  }
  return {
    ...(records.length > 0 && { columns: table.columns, details: table.details }),
    addTo: (list) => eachMember(text, start, (member) => add(member, list)),
  };
}

/** Objects written by hand say "Word" here and "word" there, or "hint" for "clue". */
function fieldName(key: string): string {
  return /^(clue|hint)$/i.test(key) ? "clue" : looseRoleOf(key) === "word" ? key.toLowerCase() : key;
}

function cellText(value: unknown): string {
  return typeof value === "number" ? String(value) : (clueIn(value) ?? "");
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
