/** A line of a plain-text list, taken apart. */
export interface ListLine {
  /** The whole line, without its comment or the space around it. */
  readonly text: string;
  /** The number or bullet in front, or nothing. */
  readonly marker: string;
  /** The count at the end with what leads up to it, or nothing. */
  readonly count: string;
}

// The private-use characters are the bullets of Word's symbol fonts.
const BULLET = "[-*+>•◦▪▫■□●○‣⁃∙·–—☐☑✓✔➢➤►→★\uf0a7\uf0b7\uf0d8]";
const NUMBER = String.raw`[(\[]?\d{1,7}(?:\.\)|[.):\]、])`;
const LETTERED = String.raw`\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s)|o(?=\t)`;
const BARE_NUMBER = String.raw`\d{1,7}(?:\s?[-–]\s|[\s,;])`;
const MARKER = new RegExp(
  String.raw`^(?:${BULLET}(?:\s\[[ xX]\])?|${NUMBER}|${LETTERED}|${BARE_NUMBER})\s*(?=[\p{L}"'“‘„«]|(?<=\s)\S)`,
  "u",
);
const LONE_MARKER = new RegExp(`^(?:${BULLET}|${NUMBER})$`, "u");
/** A numbered line that was never filled in is as good as blank. */
const EMPTY_PLACE = /^\(?\d{1,3}[.)]$/;
const COUNT = /(?:\s[-–])?[\s,;:=]+[([]?\d[\d.,\s]*%?[)\]]?$/;
/** A count is sought this far from the end and no further, which keeps a huge line from taking quadratic time. */
const COUNT_REACH = 48;
const QUOTED = /^["'“‘„«](.+)["'”’“»]$/s;

export function parseListLine(line: string): ListLine {
  const comment = line.search(/(?:^|\s)#/);
  const written = (comment < 0 ? line : line.slice(0, comment)).trim();
  const text = EMPTY_PLACE.test(written) ? "" : written;
  const marker = MARKER.exec(text)?.[0] ?? "";
  const count = COUNT.exec(text.slice(marker.length).slice(-COUNT_REACH))?.[0] ?? "";
  return { text, marker, count };
}

/** A number with no stop or bracket after it may as well belong to the entry, as in "3 little pigs". */
export function isBareNumber(marker: string): boolean {
  return /^\d+[\s,;]+$/.test(marker);
}

/** Whether this is a number or a bullet on its own, such as `2.` between two words. */
export function isLoneMarker(text: string): boolean {
  return LONE_MARKER.test(text);
}

/** An entry without the quotes around it, or the comma or stop after it. */
export function withoutPunctuation(entry: string): string {
  const bare = /\p{L}\p{M}?["'”’“»]?[.,;]$/u.test(entry.slice(-4)) ? entry.slice(0, -1) : entry;
  return QUOTED.exec(bare)?.[1] ?? bare;
}

/** A cell of a table without the number or bullet typed in front of it. */
export function withoutMarker(cell: string): string {
  const marker = MARKER.exec(cell)?.[0] ?? "";
  return isBareNumber(marker) ? cell : cell.slice(marker.length);
}
