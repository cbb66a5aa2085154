import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Wie üblich", maxWrongGuesses: "Erlaubte Fehler", maxGuesses: "Erlaubte Versuche" },
  notOutYet: (day) => `Das Rätsel für den ${day} gibt es noch nicht.`,
  noSuchGame: "Dieses Spiel ist hier nicht gespeichert.",
  noGame: {
    finished: (player) => `Für „${player}“ ist kein beendetes Spiel gespeichert.`,
    unfinished: (player) => `Für „${player}“ ist kein offenes Spiel gespeichert.`,
  },
  nothingToReview: (player) => `Von „${player}“ gibt es kein Spiel, das der Coach durchgehen kann.`,
  foundAndMissed: (letter) => `„${letter}“ steht im Wort und auch bei den falschen Buchstaben. Prüfe das.`,
};
