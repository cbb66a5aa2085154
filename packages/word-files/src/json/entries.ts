import { type Reading, relay, type WordFileOptions } from "../content.ts";
import { messages } from "../messages.ts";
import { makeRow, type Row } from "../tables/column-profile.ts";
import { isPlainlyHeader, looseRoleOf } from "../tables/headings.ts";
import { namesLanguages } from "../tables/language-names.ts";
import { orderedPairs } from "../tables/pairs.ts";
import { ROWS_SURVEYED, tableOf } from "../tables/table.ts";
import { isCollection, type Literal } from "./literal.ts";
import { clueIn, groupName, groupsIn, isGroupItem, isRecord, wrappedLists } from "./shapes.ts";

/** Entries that stand together under some headings. */
interface Run {
  readonly headings: readonly string[];
  /** Whether each key is a word. If not, each member is a word or a row. */
  readonly isKeyed: boolean;
  readonly members: readonly Literal[];
}

const MOST_FIELDS = 100;

/** The entries of a list or an object, at any depth. */
export function readEntries(root: Literal, options: WordFileOptions): Reading {
  const runs: Run[] = [];
  collectRuns(root, [], runs);
  const lang = root.members.find(
    ({ key = "", kind }) => kind === "text" && /^(lang|language|locale)$/i.test(key),
  )?.text;
  const wrapped = wrappedLists(root).map(({ key = "" }) => key);
  const isWrapper = wrapped.length > 0 || runs[0]?.members !== root.members;
  const reading = readRuns(runs, options);
  return {
    ...reading,
    lang: reading.lang ?? (isWrapper ? lang : undefined),
    details: [...(wrapped.length > 0 ? [messages.under(wrapped)] : []), ...(reading.details ?? [])],
  };
}

function collectRuns(value: Literal, headings: readonly string[], runs: Run[]): void {
  const { kind, members } = value;
  if (kind === "list") {
    const entries = members.filter((item) => !isGroupItem(item));
    if (entries.length > 0) runs.push({ headings, isKeyed: false, members: entries });
    if (entries.length === members.length) return;
    for (const group of members.filter(isGroupItem)) {
      const name = groupName(group);
      collectRuns(group, name === undefined ? headings : [...headings, name], runs);
    }
    return;
  }
  const wrapped = wrappedLists(value);
  // Records may be keyed by number or by name.
  const areRecords = members.length > 0 && members.slice(0, ROWS_SURVEYED).every(isRecord);
  const groups = wrapped.length > 0 || areRecords ? wrapped : groupsIn(value);
  if (groups.length === 0)
    runs.push({
      headings,
      isKeyed: !areRecords && !isLoneRecord(value),
      members: isLoneRecord(value) ? [value] : members,
    });
  // The one list of a named group needs no heading of its own.
  const isNamed = groups.length === 1 && (wrapped.length === 1 || groupName(value) !== undefined);
  for (const group of groups) collectRuns(group, isNamed ? headings : [...headings, group.key ?? ""], runs);
}

/** A file of JSON Lines with one line. In `{ "word": "One of them" }`, "word" is the word. */
function isLoneRecord(value: Literal): boolean {
  return value.members.length < 10 && isRecord(value) && isPlainlyHeader(value.members.map(({ key = "" }) => key));
}

/** Objects and inner lists are the rows of one table, whose headings are the objects' keys. */
function readRuns(runs: readonly Run[], options: WordFileOptions): Reading {
  const records: Literal[] = [];
  for (const { isKeyed, members } of runs) {
    for (const member of isKeyed ? [] : members)
      if (records.length < ROWS_SURVEYED && isCollection(member)) records.push(member);
  }
  const keys = records.flatMap(({ members }) => members.slice(0, MOST_FIELDS).flatMap(({ key }) => key ?? []));
  const headings = [...new Set(keys.map(fieldName))].slice(0, MOST_FIELDS);
  const places = new Map(keys.map((key) => [key, headings.indexOf(fieldName(key))]));

  function rowOf({ kind, members, line }: Literal): Row {
    if (kind === "list") return makeRow(line, members.map(cellText));
    const cells = headings.map(() => "");
    for (const field of members) {
      const at = places.get(field.key ?? "") ?? headings.indexOf(fieldName(field.key ?? ""));
      if (at >= 0) cells[at] ||= cellText(field);
    }
    return makeRow(line, cells);
  }
  const headerList = records
    .slice(0, keys.length > 0 ? 0 : 1)
    .find((list) => [isPlainlyHeader, namesLanguages].some((test) => test(rowOf(list).cells)));
  const names = headerList ? rowOf(headerList).cells : headings;
  // Several items may share a line, so the header is put above them all.
  const top = {
    header: names.length > 0 ? makeRow(0, names) : undefined,
    body: records.slice(headerList ? 1 : 0).map(rowOf),
  };
  const table = records.length > 0 ? tableOf({ ...top, isRecords: names.length > 0 }, options) : undefined;

  const reading: Reading = {
    ...table,
    addTo(list) {
      for (const run of runs) {
        list.startGroup(run.headings);
        const addRow = table?.rowReader(
          relay(list, { startGroup: (inner) => list.startGroup([...run.headings, ...inner]) }),
        );
        for (const member of run.members) {
          const { kind, key = "", line, text } = member;
          if (run.isKeyed) list.add(line, key, clueIn(member));
          else if (kind === "other") list.skip(line, text, messages.notText);
          else if (kind === "text") {
            if (text.trim() !== "") list.add(line, text);
          } else if (member !== headerList) {
            const row = rowOf(member);
            if (row.cells.some(Boolean)) addRow?.(row);
            else list.skip(line, kind === "list" ? "[]" : "{}", messages.wordMissing);
          }
        }
      }
    },
  };
  return table ? reading : orderedPairs(reading, options);
}

/** Objects written by hand say "Word" here and "word" there, or "hint" for "clue". */
function fieldName(key: string): string {
  return /^(clue|hint)$/i.test(key) ? "clue" : looseRoleOf(key) === "word" ? key.toLowerCase() : key;
}

function cellText(value: Literal): string {
  return value.kind === "other" && /\d/.test(value.text) ? value.text : (clueIn(value) ?? "");
}
