/**
 * A value in JSON or in code. `JSON.parse` alone would lose its line, any repeated key and the order of keys that are
 * numbers.
 */
export interface Literal {
  /** `other` is a number, `true`, `null` or a name in code. */
  readonly kind: "text" | "other" | "list" | "object";
  /** Its key, in an object. */
  readonly key: string | undefined;
  readonly line: number;
  /** A string's value, or any other simple value as it is written. */
  readonly text: string;
  readonly members: readonly Literal[];
}

export function isCollection({ kind }: Literal): boolean {
  return kind === "list" || kind === "object";
}

export function collection(kind: "list" | "object", members: readonly Literal[]): Literal {
  return { kind, key: undefined, line: 1, text: "", members };
}
