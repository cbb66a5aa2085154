import type { Figure } from "@wordgames/core/menu";
import type { Messages } from "@wordgames/core/messages";
import { type DisplayOptions, messagesFor } from "@wordgames/node";
import { englishTexts, type Texts } from "./texts.ts";

/** How the program speaks and draws for this player. */
export interface Ui {
  readonly messages: Messages;
  readonly texts: Texts;
  readonly figure: Figure;
  /** Whether a result's grid is to be letters even where the terminal could show coloured squares. */
  readonly plain: boolean;
}

/** The one place where the sentences are chosen. */
export function uiFor(options: DisplayOptions): Ui {
  const { figure = "gallows", ascii = false, screenReader = false } = options;
  return { messages: messagesFor(options), texts: englishTexts, figure, plain: ascii || screenReader };
}
