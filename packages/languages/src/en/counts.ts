import { type Counting, countingIn } from "../counting.ts";

const counting = countingIn("en");
export const number: Counting["number"] = counting.number;
/** English needs no `Intl.PluralRules`, which is slow to start. */
export const plural: Counting["plural"] = (count, { one, other }) => `${number(count)} ${count === 1 ? one : other}`;

export const letters = (count: number): string => plural(count, { one: "letter", other: "letters" });
export const words = (count: number): string => plural(count, { one: "word", other: "words" });
export const entries = (count: number): string => plural(count, { one: "entry", other: "entries" });
export const games = (count: number): string => plural(count, { one: "game", other: "games" });
export const groups = (count: number): string => plural(count, { one: "group", other: "groups" });
