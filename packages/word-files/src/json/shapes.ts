// Tells a group of words from one word's record, in JSON of any depth.
import { hasLetters } from "@wordgames/core/words/lists";
import { countWords, isPlayable } from "../tables/column-profile.ts";
import { looseRoleOf, roleOf } from "../tables/headings.ts";
import { languageOf } from "../tables/language-names.ts";
import { isCollection, type Literal } from "./literal.ts";

/** An object with more properties than this is keyed by word or by group, even if "words" is one of them. */
const MAX_FIELDS = 12;
const MAX_NAMED_GROUPS = 300;
const SAMPLED = 50;
/** Keys that name no group of their own. */
export const LIST_KEY: RegExp =
  /^(members|items|lists?|entries|terms|cards|answers|data|children|(sub)?categories|groups|weeks|units|lessons|levels|topics|themes|sets|decks|sections)$/i;
const ABOUT_A_WORD =
  /^(term|answer|text|lemma|front|synonyms|antonyms|similar|related|forms|readings|syllables|translations)$/i;
/** How a short definition starts, and a phrase or a title seldom does. */
const DEFINITION = /^(\p{Lu}\S*|to|an?) \p{Ll}/u;

/** The text that a value gives as a clue: itself, the first of a list, or an object's clue or translation. */
export function clueIn(value: Literal | undefined): string | undefined {
  if (value?.kind === "list") return clueIn(value.members[0]);
  if (value?.kind === "object")
    return clueIn(value.members.find(({ key }) => roleOf(key) === "clue" || languageOf(key)));
  return value?.kind === "text" ? value.text : undefined;
}

/** Whether an object says which of its fields is the word. */
export function isRecord({ kind, members }: Literal): boolean {
  return kind === "object" && members.some((field) => field.kind === "text" && roleOf(field.key) === "word");
}

/** Whether an object has a clue, a translation or the like. A group has a description as often as a word has. */
function isAboutOneWord({ members }: Literal): boolean {
  const isClue = ({ key, kind }: Literal) =>
    (roleOf(key) === "clue" && key !== "description") || ABOUT_A_WORD.test(key) || (kind === "text" && languageOf(key));
  return members.length <= MAX_FIELDS && members.some(isClue);
}

/** The members of an object that hold its entries. None, if it is one word's record or is keyed by word. */
export function listsIn(value: Literal): Literal[] {
  const { kind, members } = value;
  // An object with this many word-like keys is a dictionary, whatever its values are.
  const isDictionary =
    members.length > MAX_NAMED_GROUPS && members.slice(0, SAMPLED).every(({ key }) => !/\d/.test(key));
  if (kind !== "object" || isDictionary || !members.some(isCollection) || isRecord(value)) return [];
  const collections = members.filter(
    (member) => isCollection(member) && !/^(meta(data)?|info|tags|config|settings)$/i.test(member.key),
  );
  const named = collections.filter(
    (member) => roleOf(member.key) === "word" && (member.kind === "list" || !clueIn(member)),
  );
  if (members.length <= MAX_FIELDS && named.length > 0) return named;
  if (isAboutOneWord(value)) return collections.filter((member) => LIST_KEY.test(member.key) && holdsList(member));

  const sample = collections.filter((member) => member.members.length > 0).slice(0, SAMPLED);
  const keys = sample.flatMap((member) => member.members.slice(0, SAMPLED).flatMap(({ key }) => key || []));
  // The fields of records repeat, and the words of groups do not.
  const isKeyedByWord = (member: Literal) =>
    member.kind === "object" &&
    new Set(keys).size > keys.length * 0.7 &&
    !isAboutOneWord(member) &&
    member.members.some(({ key }) => !roleOf(key));
  const lists = sample.filter((member) => holdsList(member) || isKeyedByWord(member));
  const rivals = members.length > MAX_FIELDS ? Math.min(members.length, SAMPLED) : sample.length;
  return lists.length > 0 && lists.length * 2 >= rivals ? collections : [];
}

/** Whether a value holds entries, as opposed to what is known about one word. */
export function holdsList(value: Literal): boolean {
  const { kind, key } = value;
  const sample = value.members.slice(0, SAMPLED);
  if (kind === "object") return sample.some(isRecord) || listsIn(value).length > 0;
  if (roleOf(key) === "clue" || roleOf(key) === "other") return false;
  if (sample.some(isCollection))
    return sample.some((item) => item.kind === "list" || item.members.length > 1 || !clueIn(item));
  const texts = sample.filter((item) => item.kind === "text").map(({ text }) => text);
  const short = texts.filter((text) => countWords(text) <= 3 && !/[.!?]$/.test(text));
  const areMeanings =
    short.length < 3 && short.every((text) => DEFINITION.test(text) || (short.length === 1 && countWords(text) > 1));
  return (
    short.length > 0 &&
    short.length * 2 >= texts.length &&
    (!areMeanings || looseRoleOf(key) === "word" || !isPlayable(key))
  );
}

/** What a group calls itself. A bare number gets its key before it: "week 2". */
export function groupName({ members }: Literal): string | undefined {
  const simple = members.slice(0, MAX_FIELDS).filter((member) => !isCollection(member) && member.text !== "null");
  const field =
    simple.find(({ key }) => roleOf(key) === "group" && !/level|difficulty/i.test(key)) ??
    simple.find(({ key }) => /^(name|title|label)$/i.test(key)) ??
    simple.find(({ key }) => looseRoleOf(key) === "group" || key === "id") ??
    simple.find(({ kind }) => kind === "text");
  return field && (hasLetters(field.text) ? field.text : `${field.key} ${field.text}`);
}
