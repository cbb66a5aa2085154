import type { WordList, WordListOptions } from "@wordgames/core";
import { type Language, languageFor, plural, readPlainText, WordListBuilder } from "@wordgames/core/internal";
import { headOf } from "./bytes.ts";
import type { Columns, Content } from "./content.ts";
import { decode } from "./decode.ts";
import { detectFormat, mayBeTabDelimited, seemsToHaveClues } from "./detect.ts";
import { refuseForeignBytes } from "./foreign.ts";
import { MAX_BYTES, tooLarge } from "./limits.ts";
import { quoted, Refusal } from "./refusal.ts";

/** All of its text is safe to print. */
export interface WordFile extends WordList {
  readonly format: string;
  readonly encoding: string;
  readonly columns?: Columns;
  /** The option, else what the file declares, else English. */
  readonly lang: string;
  /** Choices that `words check` reports, and that a game need not mention. */
  readonly details: readonly string[];
}

/** The first and last lines of text that was copied from a chat or a README. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

const CLUES_NOTE = "Plain text has no clues. To give some, save the list as CSV with the header word,clue.";

const TABS_NOTE = "The words after each tab are played too. If they are clues, rename the file to end in .tsv.";

/** Throws a Refusal if the bytes give no words. */
export async function parseWordFile(bytes: Uint8Array, path: string, options: WordListOptions = {}): Promise<WordFile> {
  const { content, encoding } = await openContent(bytes, path, options);
  const declared = options.lang ?? content.lang;
  const language = knownLanguage(declared) ?? languageFor();
  const list = new WordListBuilder(language);
  if (declared !== undefined && knownLanguage(declared) === undefined) {
    list.note(`The file's language, ${quoted(declared)}, is not a tag such as fr. Use --lang to name it.`);
  }
  for (const note of content.notes ?? []) list.note(note);
  content.addTo(list);

  const found = list.build();
  if (found.words.length === 0) throw nothingUsable(found);
  const repeats =
    list.duplicates > 0 ? [`${plural(list.duplicates, "entry repeats", "entries repeat")} an earlier word.`] : [];
  const { format, columns, details = [] } = content;
  return {
    ...found,
    format,
    encoding,
    ...(columns && { columns }),
    lang: language.tag,
    details: [...details, ...repeats],
  };
}

async function openContent(
  bytes: Uint8Array,
  path: string,
  { lang, phrases = false }: WordListOptions,
): Promise<{ content: Content; encoding: string }> {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  refuseForeignBytes(bytes);
  if (["PK\x03\x04", "PK\x05\x06"].includes(headOf(bytes, 4))) {
    return { content: await (await import("./workbook.ts")).readWorkbook(bytes), encoding: "UTF-8" };
  }
  const decoded = decode(bytes, languageFor(lang).tag);
  // DOS programs end a file with Ctrl-Z.
  const saved = decoded.text.endsWith("\x1a") ? decoded.text.slice(0, -1) : decoded.text;
  const text = saved.trimStart().startsWith("```") ? saved.replace(CODE_FENCE, "") : saved;
  return { content: await readText(text, path, phrases), encoding: decoded.encoding };
}

async function readText(text: string, path: string, phrases: boolean): Promise<Content> {
  switch (detectFormat(text, path)) {
    case "table":
      return (await import("./csv.ts")).readCsv(text);
    case "json":
      return (await import("./json.ts")).readJson(text);
    case "xml":
      return (await import("./kvtml.ts")).readKvtml(text);
    case "text":
      return {
        format: "plain text",
        notes: [...(seemsToHaveClues(text) ? [CLUES_NOTE] : []), ...(mayBeTabDelimited(text) ? [TABS_NOTE] : [])],
        addTo: (list) => readPlainText(text, list, phrases),
      };
  }
}

function knownLanguage(tag: string | undefined): Language | undefined {
  try {
    return languageFor(tag);
  } catch {
    return undefined;
  }
}

function nothingUsable({ skipped }: WordList): Refusal {
  const example = skipped.find(({ reason }) => !reason.includes("looks like")) ?? skipped[0];
  if (example === undefined) return new Refusal("has no words. Put one word on each line or row, and save it again.");
  return new Refusal(
    `has no words that can be played. On line ${example.line}, ${quoted(example.text)} is skipped because ` +
      `${example.reason}. Write each word in letters, with nothing else but spaces, hyphens and apostrophes.`,
  );
}
