import type { Messages } from "@wordgames/core/messages";
import { type Practice, practice } from "@wordgames/core/practice";
import { storedRecords } from "./records.ts";

/** Apart from the records, so that the menu can count the words that are due after it is drawn. */
export function practiceOf(player: string, today: string, messages: Messages): Practice {
  return practice(storedRecords(player), { today, messages });
}
