import type { App } from "@wordgames/application";
import type { Figure } from "@wordgames/core/menu";
import type { Messages } from "@wordgames/core/messages";
import { texts as englishTexts, type TextUiTexts } from "@wordgames/languages/en/texts/text-ui";
import { type DisplayOptions, inEachLanguage, messagesFor, ownGames } from "@wordgames/node";

/** How the program speaks and draws for this player. */
export interface Ui {
  readonly messages: Messages;
  readonly texts: TextUiTexts;
  /** Those of any plugins. */
  readonly games?: App["games"];
  readonly figure: Figure;
  /** Whether a result's grid is to be letters even where the terminal could show coloured squares. */
  readonly plain: boolean;
}

const textsFor = inEachLanguage("text-ui", englishTexts);

/** The one place where the sentences are chosen. */
export function uiFor(options: DisplayOptions): Ui {
  const { figure = "gallows", ascii = false, screenReader = false } = options;
  return {
    messages: messagesFor(options),
    texts: textsFor(options),
    games: ownGames(),
    figure,
    plain: ascii || screenReader,
  };
}
