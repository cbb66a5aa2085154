import { type Counting, countingIn } from "../counting.ts";

const counting = countingIn("de");
export const number: Counting["number"] = counting.number;
export const agree: Counting["agree"] = counting.agree;
export const plural: Counting["plural"] = counting.plural;

export const letters = (count: number): string => plural(count, { one: "Buchstabe", other: "Buchstaben" });
export const words = (count: number): string => plural(count, { one: "Wort", other: "Wörter" });
export const entries = (count: number): string => plural(count, { one: "Eintrag", other: "Einträge" });
export const attempts = (count: number): string => plural(count, { one: "Versuch", other: "Versuche" });
export const mistakes = (count: number): string => plural(count, { one: "Fehler", other: "Fehler" });
export const pupils = (count: number): string => plural(count, { one: "Kind", other: "Kinder" });

// The cases after "mit", "von" and "haben", where they differ from the above.
export const lettersObject = (count: number): string => `${number(count)} Buchstaben`;
export const wordsDative = (count: number): string => plural(count, { one: "Wort", other: "Wörtern" });
export const attemptsDative = (count: number): string => plural(count, { one: "Versuch", other: "Versuchen" });
export const mistakesDative = (count: number): string => plural(count, { one: "Fehler", other: "Fehlern" });
export const games = (count: number): string => plural(count, { one: "Spiel", other: "Spiele" });
