import { hashText } from "../words/random.ts";

/** Why a link, a page or a result code cannot be read. */
export type CodeFault = "damaged" | "newer" | "too-large";

/**
 * No vowels, so that a code spells no word. No punctuation, so that a double click selects it and no form alters it.
 */
export const SYMBOLS = "0123456789BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz";

const BASE = BigInt(SYMBOLS.length);

/** The least significant symbol comes first. With a width, the number is padded or cut to it. */
export function toSymbols(value: bigint, width?: number): string {
  let symbols = "";
  for (let rest = value; width === undefined ? rest > 0n : symbols.length < width; rest /= BASE) {
    symbols += SYMBOLS[Number(rest % BASE)];
  }
  return symbols;
}

export function fromSymbols(symbols: string): bigint {
  return [...symbols].reduceRight((sum, symbol) => sum * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
}

export const CHECK_WIDTH = 5;

/** Links and result codes that have been handed out depend on it: it never changes. */
export function checksum(body: string): string {
  return toSymbols(BigInt(hashText(body)), CHECK_WIDTH);
}
