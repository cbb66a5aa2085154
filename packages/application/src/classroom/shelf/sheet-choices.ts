// How a list is printed. The list keeps this, so that a key that was lost can be printed again another day.
import * as v from "valibot";
import { DIRECTIONS } from "../../rules.ts";
import { KIND_NAMES, type KindName, MAX_COPIES, type SheetOptions } from "../../worksheets/request.ts";

export interface SheetChoices extends SheetOptions {
  readonly kind: KindName;
  readonly title: string;
  readonly copies: number;
  readonly seed: string;
}

interface PrintedList {
  readonly id: string;
  readonly formerId?: string;
  readonly game: string;
  readonly listName: string;
  readonly sheet?: Partial<SheetChoices>;
}

const maybeFlag = v.exactOptional(v.boolean());

export const SHEET_CHOICES: v.GenericSchema<unknown, Partial<SheetChoices>> = v.object({
  kind: v.exactOptional(v.picklist(KIND_NAMES)),
  title: v.exactOptional(v.string()),
  copies: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_COPIES))),
  seed: v.exactOptional(v.string()),
  bank: maybeFlag,
  clues: maybeFlag,
  directions: v.exactOptional(v.picklist(DIRECTIONS)),
  lowerCase: maybeFlag,
});

/** What she has not chosen follows from the list. */
export function sheetChoicesOf({ id, formerId = id, game, listName, sheet }: PrintedList): SheetChoices {
  const kind = KIND_NAMES.find((name) => name === game) ?? "crossword";
  return { kind, title: listName, copies: 1, seed: formerId, ...sheet };
}
