import { nestIn, type ReaderOptions, type Reading } from "../content.ts";
import { areNumbersClues, makeRow, type Row } from "../tables/column-profile.ts";
import { isPlainlyHeader, looseRoleOf, namesSentence, roleOf } from "../tables/headings.ts";
import { namesLanguages } from "../tables/language-names.ts";
import { orderedPairs } from "../tables/pairs.ts";
import { ROWS_SURVEYED, tableOf } from "../tables/table.ts";
import { textsOf } from "../wording.ts";
import { isCollection, type Literal } from "./literal.ts";
import { runsIn } from "./runs.ts";
import { clueIn, holdsList } from "./shapes.ts";

const MAX_FIELDS = 100;

/** The entries of a list or an object, at any depth. Objects and inner lists are the rows of one table. */
export function readEntries(root: Literal, options: ReaderOptions): Reading {
  const [runs, says] = [runsIn(root), textsOf(options)];
  const records = runs
    .slice(0, ROWS_SURVEYED)
    .flatMap(({ isKeyed, members }) => (isKeyed ? [] : members.filter(isCollection).slice(0, ROWS_SURVEYED)))
    .slice(0, ROWS_SURVEYED);
  const keys = records.flatMap(({ members }) => members.slice(0, MAX_FIELDS).flatMap(({ key }) => key || []));
  const headings = [...new Set(keys.map(fieldName))].slice(0, MAX_FIELDS);
  const places = new Map(keys.map((key) => [key, headings.indexOf(fieldName(key))]));

  function rowOf({ kind, members, line }: Literal): Row {
    if (kind === "list") return makeRow(line, members.map(cellText));
    const cells = headings.map(() => "");
    for (const field of members) {
      const at = places.get(field.key) ?? headings.indexOf(fieldName(field.key));
      if (at >= 0) cells[at] ||= cellText(field);
    }
    return makeRow(line, cells);
  }
  const headerList = records
    .slice(0, keys.length > 0 ? 0 : 1)
    .find((list) => [isPlainlyHeader, namesLanguages].some((test) => test(rowOf(list).cells)));
  const names = headerList ? rowOf(headerList).cells : headings;
  // Several items may share a line, so the header is put above them all.
  const header = names.length > 0 ? makeRow(0, names) : undefined;
  const body = records.slice(headerList ? 1 : 0).map(rowOf);
  const table = records.length > 0 ? tableOf({ header, body, isRecords: header !== undefined }, options) : undefined;
  const unread = runs
    .flatMap(({ beside = [] }) => beside.filter(holdsList))
    .map(({ line, key }) => ({ line, text: key }));
  const lang = root.members.find(({ key, kind }) => kind === "text" && /^(lang|language|locale)$/i.test(key));

  const reading: Reading = {
    ...table,
    lang: table?.lang ?? (runs[0]?.members === root.members ? undefined : lang?.text),
    doubts: [...(table?.doubts ?? []), { text: says.doubts.otherWords, about: unread }],
    addTo(list) {
      for (const { line, text } of unread) list.skip(line, text, says.besideWords);
      for (const { headings, isKeyed, members, beside = [] } of runs) {
        const group = nestIn(list, headings);
        const alike = beside.filter((other) => other.members.length === members.length && !holdsList(other));
        const [clues, sentences] = [alike.find(({ key }) => roleOf(key) === "clue"), sentencesIn(alike)];
        const pairs = isKeyed
          ? members.slice(0, 30).map(({ key, kind, text }) => [key, kind === "other" ? text : ""])
          : [];
        const clueOf = areNumbersClues(pairs) ? cellText : clueIn;
        for (const [at, member] of members.entries()) {
          const { kind, key, line, text } = member;
          if (isKeyed) list.add(line, key, clueOf(member), clueIn(sentencesIn(member.members)));
          else if (kind === "other") list.skip(line, text, says.notText);
          else if (kind === "text") {
            if (text.trim() !== "") list.add(line, text, clueIn(clues?.members[at]), clueIn(sentences?.members[at]));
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

function sentencesIn(fields: readonly Literal[]): Literal | undefined {
  return fields.find(({ key }) => namesSentence(key));
}

/** Objects written by hand say "Word" here and "word" there, "hint" for "clue", or "example" for "sentence". */
function fieldName(key: string): string {
  if (/^(sentence|example)$/i.test(key)) return "sentence";
  return /^(clue|hint)$/i.test(key) ? "clue" : looseRoleOf(key) === "word" ? key.toLowerCase() : key;
}

function cellText(value: Literal): string {
  return value.kind === "other" && /\d/.test(value.text) ? value.text : (clueIn(value) ?? "");
}
