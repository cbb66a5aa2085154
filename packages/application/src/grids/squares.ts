import type { Square } from "@wordgames/core";

export const isSameSquare = (one: Square, other: Square): boolean =>
  one.row === other.row && one.column === other.column;
