import { type Counting, countingIn } from "../counting.ts";

const counting = countingIn("fr");
export const number: Counting["number"] = counting.number;
export const agree: Counting["agree"] = counting.agree;
export const plural: Counting["plural"] = counting.plural;

export const letters = (count: number): string => plural(count, { one: "lettre", other: "lettres" });
export const words = (count: number): string => plural(count, { one: "mot", other: "mots" });
export const entries = (count: number): string => plural(count, { one: "entrée", other: "entrées" });
export const attempts = (count: number): string => plural(count, { one: "essai", other: "essais" });
export const mistakes = (count: number): string => plural(count, { one: "erreur", other: "erreurs" });
export const pupils = (count: number): string => plural(count, { one: "élève", other: "élèves" });
export const games = (count: number): string => plural(count, { one: "partie", other: "parties" });
