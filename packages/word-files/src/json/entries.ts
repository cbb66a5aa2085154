import { nestIn, type ReaderOptions, type Reading } from "../content.ts";
import { makeRow, type Row } from "../tables/column-profile.ts";
import { isPlainlyHeader, looseRoleOf } from "../tables/headings.ts";
import { namesLanguages } from "../tables/language-names.ts";
import { orderedPairs } from "../tables/pairs.ts";
import { ROWS_SURVEYED, tableOf } from "../tables/table.ts";
import { listNames, textsOf } from "../wording.ts";
import { isCollection, type Literal } from "./literal.ts";
import { type Run, runsIn } from "./runs.ts";
import { clueIn, sentenceIn, wrappedLists } from "./shapes.ts";

const MAX_FIELDS = 100;

/** The entries of a list or an object, at any depth. */
export function readEntries(root: Literal, options: ReaderOptions): Reading {
  const runs = runsIn(root);
  const lang = root.members.find(
    ({ key = "", kind }) => kind === "text" && /^(lang|language|locale)$/i.test(key),
  )?.text;
  const wrapped = wrappedLists(root).map(({ key = "" }) => key);
  const isWrapper = wrapped.length > 0 || runs[0]?.members !== root.members;
  const says = textsOf(options);
  const reading = readRuns(runs, options);
  return {
    ...reading,
    lang: reading.lang ?? (isWrapper ? lang : undefined),
    details: [...(wrapped.length > 0 ? [says.under(listNames(wrapped, says))] : []), ...(reading.details ?? [])],
  };
}

/** Objects and inner lists are the rows of one table, whose headings are the objects' keys. */
function readRuns(runs: readonly Run[], options: ReaderOptions): Reading {
  const records = runs
    .slice(0, ROWS_SURVEYED)
    .flatMap(({ form, members }) => (form === "items" ? members.filter(isCollection).slice(0, ROWS_SURVEYED) : []))
    .slice(0, ROWS_SURVEYED);
  const keys = records.flatMap(({ members }) => members.slice(0, MAX_FIELDS).flatMap(({ key }) => key ?? []));
  const headings = [...new Set(keys.map(fieldName))].slice(0, MAX_FIELDS);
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

  const says = textsOf(options);
  const reading: Reading = {
    ...table,
    addTo(list) {
      for (const run of runs) {
        const group = nestIn(list, run.headings);
        for (const [at, member] of run.members.entries()) {
          const { kind, key = "", line, text } = member;
          if (run.form === "unread") list.skip(line, key, says.besideWords);
          else if (run.form === "keys") list.add(line, key, clueIn(member), sentenceIn(member));
          else if (kind === "other") list.skip(line, text, says.notText);
          else if (kind === "text") {
            if (text.trim() !== "") list.add(line, text, clueIn(run.clues?.[at]), clueIn(run.sentences?.[at]));
          } else if (member !== headerList) {
            const row = rowOf(member);
            if (row.cells.some(Boolean)) table?.addRow(row, group);
            else list.skip(line, kind === "list" ? "[]" : "{}", says.wordMissing);
          }
        }
      }
    },
  };
  return table ? reading : orderedPairs(reading, options);
}

/** Objects written by hand say "Word" here and "word" there, "hint" for "clue", or "example" for "sentence". */
function fieldName(key: string): string {
  if (/^(sentence|example)$/i.test(key)) return "sentence";
  return /^(clue|hint)$/i.test(key) ? "clue" : looseRoleOf(key) === "word" ? key.toLowerCase() : key;
}

function cellText(value: Literal): string {
  return value.kind === "other" && /\d/.test(value.text) ? value.text : (clueIn(value) ?? "");
}
