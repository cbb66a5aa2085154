// Checks for a game's `setupFields`.

export function optionalText(value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  throw new TypeError("It must be a string.");
}

export function optionalFlag(value: unknown): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  throw new TypeError("It must be true or false.");
}
