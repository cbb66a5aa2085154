// The small words and abbreviations that stand around an entry in a vocabulary list.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** The articles of English, German, Dutch, the Romance languages, the Scandinavian ones and Greek. */
export const ARTICLE: string = anyOf(`the an? der die das eine? de het een el la los las un[aeo]? le les des il lo gli
  os? as uma? els en ett? ei ο η το`);

/** A part of speech, a gender or a number, as dictionaries abbreviate it, without the full stop. */
export const SHORT_LABEL: string = anyOf(`n v vb vt vi adj adv prep conj pron det interj excl num phr aux m f nt nm nf
  mf masc fem neut sg sing pl irr`);

export const LABEL: string = `(?:${SHORT_LABEL}|${anyOf(`noun verb adjective adverb preposition conjunction pronoun
  phrase phrasal plural singular c u uk us bre ame`)})`;

/** A plural or feminine ending after its word: the `-n` of `die Kerze, -n`, the `¨-e` of `der Gast, ¨-e`. */
export const ENDING: string = String.raw`(?:[äöü"]?[-–¨]{1,3}\p{Ll}{0,5})`;

const LEADING_ARTICLE = new RegExp(String.raw`^(?:${ARTICLE}(?:/${ARTICLE})?\s+(?=\S\S)|l['’])`, "i");

/** An entry without the article in front of it: `Igel` for `der Igel`. */
export function withoutArticle(entry: string): string {
  return entry.replace(LEADING_ARTICLE, "");
}
