import type { Content } from "./content.ts";
import { foreignFile } from "./foreign.ts";
import { quoted, Refusal } from "./refusal.ts";
import { walkXml, type XmlElement } from "./xml.ts";

interface Entry {
  line: number;
  word?: string;
  comment?: string;
  translation?: string;
}

/** KHangMan's vocabulary files. The word is an entry's first language; its clue is the comment, or else the second. */
export function readKvtml(xml: string): Content {
  const entries: Entry[] = [];
  let version: number | undefined;
  let lang: string | undefined;

  function open({ name, parent, attributes, line }: XmlElement): void {
    if (parent === undefined) {
      if (name !== "kvtml") throw foreignFile(name.toLowerCase() === "html" ? "webPage" : "otherXml");
      version = attributes.version?.startsWith("2") ? 2 : 1;
    } else if ((name === "e" && parent.name === "kvtml") || (name === "entry" && parent.name === "entries")) {
      entries.push({ line });
    }
  }

  function close({ name, parent, attributes, line, text }: XmlElement): void {
    const id = parent?.attributes.id ?? "0";
    const entry = entries.at(-1);
    const value = text.trim() || undefined;
    const path = `${parent?.name}/${name}`;
    if (path === "identifier/locale" && id === "0") lang ??= value;
    if (path === "e/o") lang ??= attributes.l?.trim() || undefined;
    if (entry === undefined || value === undefined) return;

    if (path === "e/o" || (path === "translation/text" && id === "0" && entry.word === undefined)) {
      entry.word = value;
      entry.line = line;
    } else if (path === "e/t" || (path === "translation/text" && Number(id) <= 1)) entry.translation ??= value;
    else if (path === "translation/comment" && id === "0") entry.comment = value;
  }

  walkXml(xml, { open, close, fault });
  if (version === undefined) throw foreignFile("otherXml");
  return {
    format: `KVTML ${version}`,
    // KDE adds a script or dialect after an @, as in sr@latin.
    lang: lang?.split("@")[0],
    addTo(list) {
      for (const { line, word, comment, translation } of entries) {
        const clue = comment ?? translation;
        if (word !== undefined) list.add(line, word, clue);
        else if (clue !== undefined) list.skip(line, clue, "its word is missing");
      }
    },
  };
}

function fault({ name, line }: XmlElement): Refusal {
  return new Refusal(
    `is not valid XML: the element ${quoted(name)} on line ${line} is never closed. Mend it, or save the file again.`,
  );
}
