import { Parser } from "htmlparser2";
import type { Content, ReaderOptions } from "../content.ts";
import { ANKI_HEADER, CARD_MARKUP } from "../detect.ts";
import { makeRow, type Row } from "./column-profile.ts";
import { csvRows, firstRows } from "./csv-rows.ts";
import { SEPARATORS } from "./detect-table.ts";
import { hasContent, surveyTable, tableOf } from "./table.ts";

const NAMED_SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  space: " ",
  pipe: "|",
  colon: ":",
};
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const BREAKING_TAGS = /^(br|div|p|li|tr|td|hr)$/;
/** Tags whose text is left out of a field. `rt` is the reading above a Japanese word. */
const HIDDEN_TAGS = /^(style|script|rt|rp)$/;

/**
 * Anki's "Notes in Plain Text". Its `#` headers name the separator, and the columns that hold the deck, tags and so on.
 */
export function readAnki(saved: string, options: ReaderOptions): Content {
  const headers = new Map<string, string>();
  const text = saved.replace(/\r\n?/g, "\n").replace(/^\s*(?:#.*\n){1,100}/, (lines) => {
    for (const line of lines.split("\n")) {
      const [, key, value = ""] = ANKI_HEADER.exec(line) ?? [];
      if (key !== undefined) headers.set(key.toLowerCase(), value);
    }
    return lines.replace(/.+/g, "");
  });
  const separator = separatorOf(headers.get("separator") ?? "", text);
  const isHtml = headers.has("html") ? /true/i.test(headers.get("html") ?? "") : CARD_MARKUP.test(text);
  const [deck = -1, ...others] = ["deck", "notetype", "tags", "guid"].map(
    (name) => Number(headers.get(`${name} column`) ?? 0) - 1,
  );

  // The other columns are emptied, not removed, so that each field keeps its number in the file.
  function fieldsOf({ line, cells }: Row): Row {
    const fields = cells.map((cell, at) => (at === deck || others.includes(at) ? "" : plainField(cell, isHtml)));
    const at = fields.findIndex((field) => field.includes("{{c"));
    const [, hidden] = fields[at]?.matchAll(CLOZE).next().value ?? [];
    // A cloze note asks for the word that its sentence hides.
    if (hidden !== undefined) fields.splice(at, 2, hidden, fields[at]?.replace(CLOZE, "$1") ?? "");
    return makeRow(line, fields);
  }

  const body = firstRows(text, separator).map(fieldsOf).filter(hasContent);
  const names = headers.get("columns")?.split(separator);
  const table =
    headers.size > 0
      ? tableOf({ header: names && makeRow(0, names), body, isRecords: true }, options)
      : surveyTable(body, options);
  return {
    ...table,
    format: "Anki",
    addTo(list) {
      for (const row of csvRows(text, separator)) {
        if (row.cells[deck]) list.startGroup(row.cells[deck].split("::"));
        table.addRow(fieldsOf(row), list);
      }
    },
  };
}

function separatorOf(declared: string, text: string): string {
  const name = declared.trim().toLowerCase();
  const named = Object.hasOwn(NAMED_SEPARATORS, name) ? NAMED_SEPARATORS[name] : /^[^\w"]$/.exec(name || declared)?.[0];
  // A spreadsheet saves the notes with its own separator, and leaves the header as it was.
  if (named !== undefined && text.includes(named)) return named;
  const [firstNote = ""] = /\S.*/.exec(text) ?? [];
  return SEPARATORS.find((separator) => firstNote.includes(separator)) ?? "\t";
}

function plainField(field: string, isHtml: boolean): string {
  const silent = field.replace(/\[sound:[^\]]*\]/g, " ");
  if (!isHtml || !/[<&]/.test(silent)) return silent;
  let [text, hidden] = ["", 0];
  const onTag = (name: string, step: number) => {
    if (BREAKING_TAGS.test(name)) text += " ";
    if (HIDDEN_TAGS.test(name)) hidden += step;
  };
  new Parser({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext(piece) {
      if (hidden === 0) text += piece;
    },
  }).end(silent);
  return text.replace(/\s+/g, " ");
}
