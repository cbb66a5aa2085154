import { isPlainlyHeader, roleOf } from "../tables/headings.ts";
import { isCollection, type Literal } from "./literal.ts";
import { groupName, isRecord, LIST_KEY, listsIn } from "./shapes.ts";

/** Entries that stand together under some headings. */
export interface Run {
  readonly headings: readonly string[];
  /** Each member's key is a word. Otherwise each member is a word or a row. */
  readonly isKeyed?: boolean;
  readonly members: readonly Literal[];
  /** The other members of the object, where these are under a key such as "words". */
  readonly beside?: readonly Literal[];
}

const RECORDS_SAMPLED = 50;

const isEmptyGroup = (item: Literal) =>
  !isRecord(item) && item.members.some(({ kind, members }) => kind === "list" && members.length === 0);

/** The entries of a list or an object, flattened out of its groups. `isNamed` says that it has given its own heading. */
export function runsIn(value: Literal, headings: readonly string[] = [], isNamed = false): Run[] {
  const { kind, members } = value;
  if (kind === "list") {
    const isGroup = (item: Literal) =>
      listsIn(item).length > 0 || (item.kind === "list" && item.members.length > 0 && item.members.every(isCollection));
    const groups = new Set(members.filter(isGroup));
    const items = groups.size === 0 ? members : members.filter((item) => !groups.has(item) && !isEmptyGroup(item));
    const inGroups = [...groups].flatMap((group) => {
      const name = groupName(group);
      return runsIn(group, name === undefined ? headings : [...headings, name], name !== undefined);
    });
    return items.length > 0 ? [{ headings, members: items }, ...inGroups] : inGroups;
  }
  const lists = listsIn(value);
  const [only] = lists;
  if (only && lists.length === 1 && (isNamed || roleOf(only.key) === "word" || LIST_KEY.test(only.key))) {
    const beside = members.filter((member) => member !== only);
    return runsIn(only, headings).map((run, at) => (at === 0 ? { beside, ...run } : run));
  }
  if (only) return lists.flatMap((list) => runsIn(list, [...headings, list.key]));
  // A file of JSON Lines with one line. In `{ "word": "One of them" }`, "word" is the word.
  if (members.length < 10 && isRecord(value) && isPlainlyHeader(members.map(({ key }) => key)))
    return [{ headings, members: [value] }];
  // Records may be keyed by number or by name.
  return [{ headings, members, isKeyed: !members.slice(0, RECORDS_SAMPLED).every(isRecord) }];
}
