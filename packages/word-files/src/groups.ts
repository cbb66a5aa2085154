import type { EntrySink, WordGroup, WordListBuilder } from "@wordgames/core/words/lists";
import { relay } from "./content.ts";
import { BadChoice } from "./errors.ts";
import { nameWords } from "./names.ts";
import { excerpt, listNames } from "./wording.ts";

/**
 * The names of the groups that a player means. In order of preference: a whole name, a heading at any level, the start
 * of one ("Unit 3" for "Unit 3: Food"), a number in one ("5" for "Week 5"), and a place in the list.
 */
export function chooseGroups(groups: readonly WordGroup[], wanted: string | undefined): Set<string> | undefined {
  if (wanted === undefined) return undefined;
  const names = groups.map(({ name }) => name);
  const key = (text: string) => nameWords(text).join(" ");
  const target = key(wanted);
  const headings = (name: string) => name.split(" / ").map(key);
  const tests: ((name: string, at: number) => boolean)[] = [
    (name) => name === wanted,
    (name) => target !== "" && (key(name) === target || headings(name).includes(target)),
    (name) =>
      target !== "" &&
      !/^\d+$/.test(target) &&
      [key(name), ...headings(name)].some((each) => each.startsWith(`${target} `)),
    (name) => /^\d+$/.test(target) && headings(name).at(-1)?.match(/\d+/)?.[0] === target,
    (_name, at) => wanted === String(at + 1),
  ];
  for (const test of tests) {
    const chosen = names.filter(test);
    // A chosen group includes the groups nested in it.
    if (chosen.length > 0)
      return new Set(names.filter((name) => chosen.some((one) => `${name} / `.startsWith(`${one} / `))));
  }
  throw new BadChoice((says) => says.noSuchGroup(excerpt(wanted), listNames(names, says, 12)));
}

export function withinGroups(list: WordListBuilder, names: ReadonlySet<string>): EntrySink {
  return relay(list, {
    add: (line, text, clue, sentence) => names.has(list.group) && list.add(line, text, clue, sentence),
    skip: (line, text, reason) => names.has(list.group) && list.skip(line, text, reason),
  });
}
