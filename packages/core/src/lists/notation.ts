import { ARTICLE, ENDING, LABEL, MARK, SHORT_LABEL, withoutArticle } from "./grammar.ts";

const LONGEST_ENTRY = 200;
const MAX_FORMS = 8;

/** Letters that add to a word, in brackets: `sudden(ly)`, `colo(u)r`, `(un)happy`. */
const OPTIONAL_LETTERS =
  /(?<=\p{L})\((\p{L}{1,2}|ing|ally|ness|ful|est|ment|less|ion|nen|innen)\)|(?<=^|\s)\((\p{L}{1,3})\)(?=\p{L})/iu;
/** Endings that take the place of a word's own, so that adding them would misspell it: `amigo(a)`, `actif(ve)`. */
const REPLACING_ENDING = /(?<=o)\(as?\)|(?<=x)\(se\)|(?<=f)\(ve\)|(?<=r)\(se\)/gi;
/** `punish (–ed, –ment)`. */
const ADDED_ENDINGS = /^(.*\p{L}) ?\(((?:[-–—+] ?\p{Ll}+(?: ?[,;/] ?| |(?=\))))+)\)/u;
/** The same brackets give a German noun's plural, or the ending that takes the place of a word's own. */
const ENDINGS_NOT_ADDED = new RegExp(
  String.raw`^(?:${ARTICLE} .*|\p{Lu}\S*(?: ?\((?:\W+(?:e|n|en|er|s|es|se|nen))+\)))|o ?\(\W+as?\b|\W(?:ve|se|euse|t?rice|ère)\)`,
  "u",
);
/** How English spells the place where a word meets its ending, here at a plus sign. */
const JOINS: readonly (readonly [RegExp, string])[] = [
  [/(?<=[^aeiou])e\+(?=ing|able|ion|ous)|e\+(?=e[drsn])|(?<=[^aeiou])le\+(?=ly)|y\+(?=ie)|fe?\+(?=ves)/, ""],
  [/(?<=[^aeiou])y\+(?=s$)/, "ie"],
  [/(?<=[^aeiou])y\+(?!i)/, "i"],
  [/^([^aeiou]+[aeiou]([bdglmnprt]))\+(?=(?:ed|ing|er|est|y)$)/i, "$1$2"],
  [/\+/, ""],
];
/** `auf/wachen`, where the sign only shows that a German or Dutch verb comes apart. */
const SEPARABLE_VERB =
  /(?<=(?:^|sich )(?:aan|af|mee|op|uit|ab|an|auf|aus|bei|ein|fern|fest|fort|her|hin|kennen|los|mit|nach|statt|teil|um|vor|vorbei|weg|zu|zurück|zusammen))[/|·](?=\p{Ll}{2,}(?:en|[lr]n|aan)\b)/gu;
/** `singen, singt, sang, hat gesungen`: the forms only show how the verb is built. */
const PRINCIPAL_PARTS =
  /(?<=^[^,]*n)(?:,[^,]+){1,2}, ?(?:(?:hat|ist|heeft|is|haben|sein)\b[^,]+|\p{Ll}*ge\p{Ll}+(?:en|t))$/u;
/** `go, went, gone`. A clue beside them is for the first. */
export const VERB_FORMS: RegExp = /(?<=^(?:to )?(\p{L})\p{L}*)(?:,\s?[\p{L}/]+){1,2},\s?\1[\p{L}/]+$/u;
/** `harbour OR harbor`. In small letters it may join any two words, so these must start alike. */
const OR_BETWEEN = /(?<=\p{Ll}) OR |(?<=^(\p{L}{3})\p{L}*) (?:or|oder|ou) (?=\1)/u;
/** `OR harbor` under `harbour`, and the `r` that stands for `der` in `r Igel`. */
const OR_BEFORE = /^(?:or|oder|ou|OR|ODER|OU) (?!(?:else|so|not|auch|doch|bien|seja)$)(?=\S+$)|^[res] (?=[^a-z]\S\S)/;
/** Notation that would pass for a phrase, as `die Kerze -n` would. */
export const HIDDEN_NOTATION: RegExp = /\s-|·|(?:^|\s)(?:or|oder|ou)\s|^[res]\s/i;
const BRACKETED_LABEL = new RegExp(String.raw`\(${LABEL}\)(?!\p{L})`, "giu");
/** Any other brackets, or a pronunciation between slashes. */
const REMARK = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|（[^（）]*）|\s\/[^/\s][^/]*\//g;
const TRAILING_LABEL = new RegExp(String.raw`[,\s]\s*${SHORT_LABEL}\..*|,\s*${SHORT_LABEL}\s*$`, "i");
const TRAILING_ENDING = new RegExp(String.raw`(?:\s*[,/]\s*|\s)${ENDING}(?=\s*(?:[,/]|$))`, "gu");
const MARKS = new RegExp(String.raw`^(?:[\x60¡¿\s]|${MARK})+|(?:[\x60¹²³!.…,;\s]|${MARK}|(?<=\s)[+·^])+$`, "gu");
/** `mojado/a`, `acteur/trice`, and the flags of a spelling dictionary's `walk/DGS`. */
const SLASHED_ENDING = /(?<=\p{L}{2}\p{Ll})\/(?:[aoe]?s?|[rnd]a?|[svnlt]e|in|innen|ère|euse|t?rice|[A-Z]+)(?=\s|$)/gu;
const SHARED_NOUN = new RegExp(`^(${ARTICLE})/(${ARTICLE})( .+)`, "i");
const ARTICLE_AFTER = new RegExp(String.raw`(?<=^\p{Lu}[^,]*),\s*${ARTICLE}$`, "u");

/**
 * The words that an entry in a dictionary's notation stands for, each still to be checked. Labels, marks and endings are
 * left off, and each spelling is written out.
 *
 * @example
 * readNotation("badger (n.)"); // ["badger"]
 * readNotation("sudden(ly)"); // ["sudden", "suddenly"]
 */
export function readNotation(entry: string): string[] {
  if (entry.length > LONGEST_ENTRY) return [entry];
  const bare = [REPLACING_ENDING, SEPARABLE_VERB, PRINCIPAL_PARTS, OR_BEFORE, / (?=\(e\))/].reduce(
    (text, notation) => text.replace(notation, ""),
    entry.normalize().replace(/\s/g, " ").replace(BRACKETED_LABEL, " ").replace(OR_BETWEEN, " / "),
  );
  const forms = (withEndings(bare) ?? expandOptionalLetters(bare))
    .map((form) => form.replace(REMARK, " ").replace(/\s+/g, " ").trim())
    .map((form) => form.replace(TRAILING_LABEL, "").replace(TRAILING_ENDING, "").replace(SLASHED_ENDING, ""))
    .flatMap((form) => alternatives(form.replace(ARTICLE_AFTER, "")))
    .map(withoutMarks);
  return forms.length > MAX_FORMS ? [entry] : [...new Set(forms)];
}

/**
 * Whether an entry's forms are spellings of one word, as in `grey/gray` and `colo(u)r`. Those of `go, went, gone` and
 * `sudden(ly)` are different words.
 */
export function givesSpellings(entry: string): boolean {
  const withInnerLetters = entry.replace(/(?<=\p{L})\((\p{L}{1,2})\)(?=\p{L})/gu, "$1");
  const bare = withInnerLetters.replace(BRACKETED_LABEL, " ");
  return (
    !OPTIONAL_LETTERS.test(bare) &&
    (withInnerLetters !== entry || bare.replace(REMARK, " ").replace(OR_BETWEEN, "/").includes("/"))
  );
}

function withEndings(entry: string): string[] | undefined {
  const [, word, endings] = (!ENDINGS_NOT_ADDED.test(entry) && ADDED_ENDINGS.exec(entry)) || [];
  const join = (ending: string) =>
    JOINS.reduce((text, [join, letters]) => text.replace(join, letters), `${word}+${ending}`);
  return word === undefined ? undefined : [word, ...(endings?.match(/\p{L}+/gu) ?? []).map(join)];
}

function expandOptionalLetters(entry: string, depth = 2): string[] {
  const found = depth > 0 && OPTIONAL_LETTERS.exec(entry);
  if (!found) return [entry];
  return ["", found[1] ?? found[2] ?? ""].flatMap((letters) =>
    expandOptionalLetters(entry.replace(OPTIONAL_LETTERS, letters), depth - 1),
  );
}

/** `harbour/harbor` and `go, went, gone` give every part. If the parts may share words, only the first is kept. */
function alternatives(entry: string): string[] {
  const [, one, other, noun] = SHARED_NOUN.exec(entry) ?? [];
  if (noun !== undefined) return [`${one}${noun}`, `${other}${noun}`];
  const parts = entry.replace(/[,;]$/, "").split(/\s*[/,;]\s*/);
  const [first = ""] = parts;
  // A slash beside a single letter or nothing, as in km/h or a path, does not separate alternatives.
  if (parts.some((part) => part === "" || /^[a-z]$/i.test(part))) return [entry];
  const size = (part: string) => part.split(" ").length;
  if (entry.includes(" / ") || parts.every((part) => size(part) === size(first))) return parts;
  // Parts with different numbers of words around a comma are a sentence, unless they are a noun and its plural.
  return entry.includes("/") || withoutArticle(first) !== first ? [first] : [entry];
}

/** Strips marks such as `*` and `!`. A `?` after a single word stays: it may be a letter that an old program lost. */
function withoutMarks(entry: string): string {
  return (/\s|¿/.test(entry) ? entry.replace(/\s?\?$/, "") : entry).replace(MARKS, "");
}
