import type { WordList } from "@wordgames/core";
import { type Language, languageFor, printable } from "@wordgames/core/words";
import { type EntrySink, type ListNote, WordListBuilder } from "@wordgames/core/words/lists";
import { headOf } from "./bytes.ts";
import { type Columns, type Content, type FileNote, type ReaderOptions, relay } from "./content.ts";
import { describeDoubts, type ExaminedDoubt } from "./describe-doubts.ts";
import { detectFormat, LANGUAGE_LINE } from "./detect.ts";
import { doubtsAbout } from "./doubts.ts";
import { type Cure, Fault, WordFileError } from "./errors.ts";
import { refuseBinary, refuseForeignBytes } from "./foreign.ts";
import { chooseGroups, withinGroups } from "./groups.ts";
import { checkMatchCount, MAX_BYTES, MAX_MEGABYTES } from "./limits.ts";
import { type ListRow, rowsOf } from "./saved-list.ts";
import { readText } from "./text/text.ts";
import type { WordFile } from "./word-file.ts";
import { excerpt, textsOf } from "./wording.ts";

/** A word file, with all that our apps say about how it was read. */
export interface ExaminedFile extends WordFile {
  readonly columns?: Columns;
  readonly doubts: readonly ExaminedDoubt[];
  /** The sentences of `notes`, each with the options that bear on it. One that is `about` lines is a doubt too. */
  readonly advice: readonly FileNote[];
  /** Choices that belong in a full report, and that a game need not mention. */
  readonly details: readonly string[];
  /** The list as rows to save. It reads the file's entries once more. */
  rows(): ListRow[];
}

type Decoded = Content & Pick<ExaminedFile, "encoding">;

/** The first and last lines of text that was copied from a chat or a README. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;
/** What a blog or a notes program keeps about a Markdown page, above its text. */
const FRONT_MATTER = /^---\r?\n(?=(?:.*\r?\n){0,20}(?:title|date|layout|tags):)(?:.*\r?\n){1,50}?---(?=\s+\S)/;
/** What UTF-8's two bytes for an accented letter look like in Windows-1252: `KÃ¤se`, `fÃªte`, and `voilÃ` once trimmed. */
const ENCODED_TWICE = /[ÃÄÅÐÑ][\x80-\xbfƒˆŠŒŽšœžŸ]|[ÃÅ][–—‘’“”]|[a-z]Ã/;

/** Throws a WordFileError if the bytes give no words, and a RangeError for a malformed `lang`. */
export async function examineBytes(bytes: Uint8Array, name: string, options: ReaderOptions): Promise<ExaminedFile> {
  try {
    return checkEntries(await openContent(bytes, name, options), options);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const says = textsOf(options);
    throw new WordFileError(says.aboutFile(printable(name), error.describe(says)), error);
  }
}

async function openContent(bytes: Uint8Array, name: string, options: ReaderOptions): Promise<Decoded> {
  const lang = options.lang === undefined ? undefined : languageFor(options.lang).tag;
  if (bytes.length > MAX_BYTES) throw new Fault((says) => says.tooLarge(MAX_MEGABYTES));
  refuseForeignBytes(bytes);
  if (["PK\x03\x04", "PK\x05\x06"].includes(headOf(bytes, 4))) {
    return { ...(await (await import("./office/office.ts")).readOfficeFile(bytes, options)), encoding: "UTF-8" };
  }
  const decoded = (await import("./decode.ts")).decode(bytes, lang ?? LANGUAGE_LINE.exec(headOf(bytes, 40))?.[1]);
  refuseBinary(decoded.text);
  // DOS programs end a file with Ctrl-Z.
  const saved = decoded.text.endsWith("\x1a") ? decoded.text.slice(0, -1) : decoded.text;
  const unfenced = saved.trimStart().startsWith("```") ? saved.replace(CODE_FENCE, "") : saved;
  const text = unfenced.replace(FRONT_MATTER, (lines) => lines.replace(/.+/g, ""));
  return { ...(await readDecoded(text, name, options)), encoding: decoded.encoding };
}

async function readDecoded(text: string, name: string, options: ReaderOptions): Promise<Content> {
  const format = detectFormat(text, name, options);
  if (format === "json") return (await import("./json/json.ts")).readJson(text, options);
  if (format === "code") return (await import("./json/code.ts")).readCode(text, options);
  if (format === "xml") return (await import("./kvtml.ts")).readKvtml(text, options);
  checkMatchCount(text, /\S.*/g);
  if (format === "anki") return (await import("./tables/anki.ts")).readAnki(text, options);
  if (format === "table") return (await import("./tables/csv.ts")).readCsv(text, options);
  if (format === "markdown") return (await import("./text/markdown.ts")).readMarkdown(text, options);
  return { format: textsOf(options).plainText, ...readText(text, options) };
}

function checkEntries(content: Decoded, options: ReaderOptions): ExaminedFile {
  const { format, encoding, columns, details = [], guess, isSaved } = content;
  const declared = options.lang ?? content.lang;
  const language = knownLanguage(declared);
  const lang = (language ?? languageFor()).tag;
  const says = textsOf(options);
  function collect(groups?: ReadonlySet<string>): [WordListBuilder, WordList] {
    const list = new WordListBuilder({ lang, messages: options.messages, verbatim: isSaved });
    content.addTo(withoutGarbled(groups ? withinGroups(list, groups) : list, says.encodedTwice));
    return [list, list.build()];
  }
  let [list, found] = collect();
  const chosen = found.words.length > 0 ? chooseGroups(found.groups ?? [], options.group) : undefined;
  if (chosen) [list, found] = collect(chosen);
  const assumed = /^utf/i.test(encoding) ? undefined : says.assumedEncoding(encoding);
  if (found.words.length === 0) {
    const example = list.firstUnplayable ?? found.skipped[0];
    const fault = example ? says.nothingPlayable(example.line, excerpt(example.text), example.reason) : says.noWords;
    throw assumed ? new Fault(() => `${fault} ${assumed}`, "lang") : new Fault(() => fault);
  }

  const groupCount = found.groups?.length ?? 0;
  const [groups, offersGroups] = [groupCount > 1 && says.inGroups(groupCount), groupCount > 1 && !chosen];
  const summary = `${[says.found(found.words.length, found.clues.size), guess?.text, groups].filter(Boolean).join(", ")}.`;
  const offers: Cure[] = [...(guess?.cures ?? []), ...(offersGroups ? (["group"] as const) : [])];
  const said: FileNote[] = [
    ...(assumed ? [{ text: assumed, cures: options.lang === undefined ? (["lang"] as const) : [] }] : []),
    ...(guess || offersGroups ? [{ text: summary, cures: offers }] : []),
    ...(declared !== undefined && !language
      ? [{ text: says.badLanguage(excerpt(declared)), cures: ["lang"] as const }]
      : []),
    ...[...(content.notes ?? []), ...list.notes.map(asFileNote)].map(withWords),
  ];
  function asFileNote({ text, cure, lines = [] }: ListNote): FileNote {
    // Lines that were all split in two may be words and their clues.
    const cures: Cure[] | undefined = cure && (found.words.length <= 2 * lines.length ? [cure, "columns"] : [cure]);
    return { text, cures, about: lines.length > 0 ? lines.map((line) => ({ line })) : undefined };
  }
  /** A reader knows the lines that it doubts, but not which words they gave. */
  function withWords(note: FileNote): FileNote {
    if (!note.about) return note;
    const lines = new Set(note.about.map(({ line }) => line));
    const words = list.lines.flatMap((line, at) => (lines.has(line) ? { line, word: found.words[at] } : []));
    return { ...note, about: [...note.about, ...words] };
  }
  const doubts = isSaved ? [] : [...said, ...(content.doubts ?? []), ...doubtsAbout(found, list, options)];
  return {
    ...found,
    format,
    encoding,
    ...(columns && { columns }),
    lang,
    notes: said.map(({ text }) => text),
    advice: said,
    doubts: describeDoubts(doubts, options),
    details: [...details, ...(list.duplicates > 0 ? [says.repeats(list.duplicates)] : [])],
    rows: () => rowsOf(content, found, lang, chosen),
  };
}

/** Some of the signs in text that was encoded twice count as letters, so such an entry could pass for a word. */
function withoutGarbled(list: EntrySink, reason: string): EntrySink {
  return relay(list, {
    add: (line, text, clue, sentence) =>
      ENCODED_TWICE.test(text) ? list.skip(line, text, reason) : list.add(line, text, clue, sentence),
    addPlainLines: list.addPlainLines?.bind(list),
  });
}

function knownLanguage(tag: string | undefined): Language | undefined {
  try {
    return languageFor(tag);
  } catch {
    return undefined;
  }
}
