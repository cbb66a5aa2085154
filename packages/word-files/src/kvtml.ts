import type { Content, ReaderOptions } from "./content.ts";
import { Fault } from "./errors.ts";
import { foreignFile } from "./foreign.ts";
import { checkEntryCount } from "./limits.ts";
import { asksToSwap } from "./tables/pairs.ts";
import { excerpt, textsOf } from "./wording.ts";
import { walkXml, type XmlElement } from "./xml.ts";

interface Entry {
  line: number;
  word?: string;
  comment?: string;
  translation?: string;
  /** For the first language and the second. */
  examples?: (string | undefined)[];
}

/** KHangMan's vocabulary files. The word is an entry's first language; its clue is the comment, or else the second. */
export function readKvtml(xml: string, options: ReaderOptions): Content {
  const entries: Entry[] = [];
  let version: number | undefined;
  const langs: (string | undefined)[] = [];
  const swapped = asksToSwap(options);

  function open({ name, parent, attributes, line }: XmlElement): void {
    if (parent === undefined) {
      if (name !== "kvtml") throw foreignFile(name.toLowerCase() === "html" ? "webPage" : "otherXml");
      version = attributes.version?.startsWith("2") ? 2 : 1;
    } else if ((name === "e" && parent.name === "kvtml") || (name === "entry" && parent.name === "entries")) {
      checkEntryCount(entries.push({ line }));
    }
  }

  function close({ name, parent, attributes, line, text }: XmlElement): void {
    const id = parent?.attributes.id ?? "0";
    const entry = entries.at(-1);
    const value = text.trim() || undefined;
    const path = `${parent?.name}/${name}`;
    if (path === "identifier/locale" && (id === "0" || id === "1")) langs[Number(id)] ??= value;
    if (path === "e/o" || path === "e/t") langs[Number(name === "t")] ??= attributes.l?.trim() || undefined;
    if (entry === undefined || value === undefined) return;

    if (path === "e/o" || (path === "translation/text" && id === "0" && entry.word === undefined)) {
      entry.word = value;
      entry.line = line;
    } else if (path === "e/t" || (path === "translation/text" && Number(id) <= 1)) entry.translation ??= value;
    else if (path === "translation/comment" && id === "0") entry.comment = value;
    else if (path === "translation/example" && (id === "0" || id === "1")) addExample(entry, Number(id), value);
    else if (path === "o/example" || path === "t/example") addExample(entry, Number(path === "t/example"), value);
  }

  walkXml(xml, { open, close, fault });
  if (version === undefined) throw foreignFile("otherXml");
  return {
    format: `KVTML ${version}`,
    // KDE adds a script or dialect after an @, as in sr@latin.
    lang: langs[Number(swapped)]?.split("@")[0],
    addTo(list) {
      for (const { line, word: original, comment, translation, examples } of entries) {
        const [word, clue] = swapped ? [translation, original] : [original, comment ?? translation];
        if (word !== undefined) list.add(line, word, clue, examples?.[Number(swapped)]);
        else if (clue !== undefined) list.skip(line, clue, textsOf(options).wordMissing);
      }
    },
  };
}

function addExample(entry: Entry, language: number, example: string): void {
  entry.examples ??= [];
  entry.examples[language] ??= example;
}

function fault({ name, line }: XmlElement): Fault {
  return new Fault((says) => says.unclosedElement(excerpt(name), line));
}
