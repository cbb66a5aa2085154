/** A text in each plural category that its language has. */
export type Forms = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** How a language writes and counts numbers. */
export interface Counting {
  /** "2.315". */
  number(count: number): string;
  /** The form that agrees with a number. */
  agree(count: number, forms: Forms): string;
  /** "1 palabra", "3 palabras". */
  plural(count: number, forms: Forms): string;
}

/** A small number is written without `Intl`, whose first number takes a noticeable part of start-up. */
export function countingIn(tag: string): Counting {
  let rules: Intl.PluralRules | undefined;
  const number: Counting["number"] = (count) =>
    Number.isInteger(count) && count < 1000 ? String(count) : count.toLocaleString(tag);
  const agree: Counting["agree"] = (count, forms) => {
    rules ??= new Intl.PluralRules(tag);
    return forms[rules.select(count)] ?? forms.other;
  };
  return { number, agree, plural: (count, forms) => `${number(count)} ${agree(count, forms)}` };
}
