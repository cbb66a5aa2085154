import type { ListLine } from "./list-line.ts";

/** A line that names the entries below it. */
export interface Heading {
  readonly name: string;
  /** Headings with the same style are at the same level: all those like `Week 2`, say, or all those after `##`. */
  readonly style: string;
  /** Entries on the heading's own line, as in `Week 2: otter, heron`. */
  readonly entries?: string;
}

const SECTION_WORDS = `week wk unit lesson list chapter level term day set part group module section topic grade year stage page
  round session test quiz aula dictée  woche lektion kapitel einheit liste teil semaine leçon unité chapitre semana lección unidad capítulo tema lista lição
  unidade settimana lezione unità les hoofdstuk vecka uge uke viikko tydzień lekcja hafta ünite урок неделя`;
const NUMBERED = new RegExp(
  String.raw`^((?:\p{L}+ ){0,3}?(${SECTION_WORDS.split(/\s+/).join("|")})\.? ?#?\d{1,3}(?:\.\d+|[a-z])?|第.{1,3}([课課周週]))(?:$|[\s:.,;–—-]+)`,
  "iu",
);
const DECORATED = /^(?:[=~-]{2,}|\*{3,})\s*(\p{L}.{0,80}?)\s*(?:[=~-]{2,}|\*{3,})$|^\[(\p{L}[^[\],]{1,80})\]$/u;

/** Whether a text begins as `Week 2`, `Unit 3: Food` and `Lektion 4` do. */
export function isNumberedHeading(text: string): boolean {
  return NUMBERED.test(text);
}

/** Recognises a heading from its own text, such as `## Birds` or `Week 2`, whatever the entries around it look like. */
export function explicitHeading(line: ListLine, next: ListLine | undefined, mayBeCount: boolean): Heading | undefined {
  const { text, hashes } = line;
  if (hashes > 0) return { name: text.replace(/\s#+$/, ""), style: "#".repeat(hashes) };
  const decorated = DECORATED.exec(text);
  if (decorated) return { name: decorated[1] ?? decorated[2] ?? "", style: text.charAt(0) };
  if (line.gap !== "none" && next?.gap === "underline" && line.marker === "")
    return { name: text, style: "underlined" };
  return mayBeCount ? undefined : numberedHeading(text, next);
}

function numberedHeading(text: string, next: ListLine | undefined): Heading | undefined {
  const found = NUMBERED.exec(text);
  if (found === null) return undefined;
  const style = styleOf(found);
  const rest = text.slice(found[0].length);
  // What follows the number is the heading's own name, unless it is a list or no entries come below.
  const below = next && NUMBERED.exec(next.text);
  const standsAlone = next === undefined || (below && styleOf(below) === style);
  const isList = rest.split(",", 3).length === 3 && !/\s(?:and|&)\s/.test(rest);
  return rest !== "" && (standsAlone || isList)
    ? { name: found[1] ?? "", style, entries: rest }
    : { name: text.replace(/[:：]$/, ""), style };
}

function styleOf(numbered: RegExpExecArray): string {
  return (numbered[2] ?? numbered[3] ?? "").toLowerCase();
}

/** The open headings, outermost first, after a new heading has closed any at its own level or below. */
export function nestHeading(open: readonly Heading[], heading: Heading, followsHeading: boolean): Heading[] {
  const isHashed = ({ style }: Heading) => style.startsWith("#");
  const closes = (other: Heading) =>
    isHashed(heading) ? !isHashed(other) || other.style.length >= heading.style.length : other.style === heading.style;
  const closed = open.findIndex(closes);
  if (closed >= 0) return [...open.slice(0, closed), heading];
  const last = open.at(-1);
  return [...(followsHeading || last === undefined || isHashed(last) ? open.slice(0, 8) : open.slice(0, -1)), heading];
}
