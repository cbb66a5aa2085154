import type { Figure } from "@wordgames/core/menu";
import type { Messages } from "@wordgames/core/messages";
import { type DisplayOptions, messagesFor } from "@wordgames/node";
import { englishTexts, type Texts } from "./texts.ts";

/** How the program speaks and draws for this player. */
export interface Ui {
  readonly messages: Messages;
  readonly texts: Texts;
  readonly figure: Figure;
}

/** The one place where the sentences are chosen. */
export function uiFor(options: DisplayOptions): Ui {
  return { messages: messagesFor(options), texts: englishTexts, figure: options.figure ?? "gallows" };
}
