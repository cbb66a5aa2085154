import { type Counting, countingIn } from "../counting.ts";

const counting = countingIn("pt-BR");
export const number: Counting["number"] = counting.number;
export const agree: Counting["agree"] = counting.agree;
export const plural: Counting["plural"] = counting.plural;

export const letters = (count: number): string => plural(count, { one: "letra", other: "letras" });
export const words = (count: number): string => plural(count, { one: "palavra", other: "palavras" });
export const entries = (count: number): string => plural(count, { one: "item", other: "itens" });
export const attempts = (count: number): string => plural(count, { one: "tentativa", other: "tentativas" });
export const mistakes = (count: number): string => plural(count, { one: "erro", other: "erros" });
export const pupils = (count: number): string => plural(count, { one: "estudante", other: "estudantes" });
export const games = (count: number): string => plural(count, { one: "partida", other: "partidas" });
