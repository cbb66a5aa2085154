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

/** A small word that joins others into a phrase or a sentence, in the same languages. */
export const JOINING_WORD: RegExp = new RegExp(
  `(?:^| )(?:${ARTICLE}|${anyOf(`of to in on at for with that and or is are it its you we und zu mit von im ist et à du
    qui que est dans y con por para em com do da`)}) \\p{L}`,
  "iu",
);

/** How the names of the numbers start, in English, German, French, Spanish and Portuguese. */
export const NUMBER_WORD: RegExp = new RegExp(
  `^\\P{L}*${anyOf(String.raw`one\b two three thir four forty fi[fv] six seven eigh nin ten\b eleven twe[ln] hundred thousand
    mill? zero first second eins? zw[eaö] drei vier fünf sech sieb acht neun zehn elf hundert u[nm]o?\b deux tr[eêo]i?[sznc]
    [qc]u?a[tr][oreae] cin[qc] sept huit neuf di[xe] dez on[zc]e dou?[zc]e doi?s quin sei[sz] vin[gt] veint soix ci?e[nm]
    sie?te set[e] och oit n[ou]e?ve один дв[ае] три четыр пят шест сем восем дев[яи] десят сорок сто`)}`,
  "iu",
);

/** The labels of a word and of its clue, where a record has several lines. */
export const WORD_LABEL: RegExp =
  /^(?:word|term|vocab(?:ulary)?|front|wort|begriff|mot|terme|palabra|término|palavra|termo)$/i;
export const CLUE_LABEL: RegExp = new RegExp(
  `^${anyOf(`meaning definition def\\.? clue hint translation bedeutung erklärung hinweis übersetzung définition sens
    indice traduction definición significado pista traducción definição dica tradução`)}$`,
  "i",
);

/** Whether a line or a row only sums up the others, as `Total: 20` does. */
export function isTotal(text: string): boolean {
  return /^\P{L}*(?:(?:sub|grand )?totale?s?|sum|summe|(?:ins)?gesamt\p{L}*|suma|soma|average|итого|всего)(?: \p{L}+){0,2}[\s:=,–-]+\d[\d.,/ E+]*(?:\p{L}+)?$/iu.test(
    text,
  );
}

/** A star, a tick or the like beside a word. The sign of a damaged character is none. */
export const MARK: string = String.raw`(?:[*†‡•\ufe0f]|(?!\ufffd)\p{So})`;

const LEADING_ARTICLE = new RegExp(String.raw`^(?:${ARTICLE}(?:/${ARTICLE})?\s+(?=\S\S)|l['’])`, "i");

/** An entry without the article in front of it: `Igel` for `der Igel`. */
export function withoutArticle(entry: string): string {
  return entry.replace(LEADING_ARTICLE, "");
}
