import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Wie üblich", maxWrongGuesses: "Erlaubte Fehler", maxGuesses: "Erlaubte Versuche" },
  unknownGame: (name) => `Es gibt kein Spiel „${name}“.`,
  badRules: (title) => `${title} lässt sich mit diesen Regeln nicht spielen.`,
  noWordsIn: () => "In dieser Sprache gibt es keine Wörter.",
  noTheme: (theme) => `Es gibt kein Thema „${theme}“.`,
  noLevel: (language, levels) => `${language} hat nur die Stufen ${levels.join(" und ")}.`,
  noDaily: (title) => `Für dieses Datum gibt es kein Tagesrätsel von ${title}.`,
  conflicts: {
    "finished-elsewhere": "Dieses Spiel wurde schon in einem anderen Fenster beendet. Jenes Ergebnis zählt.",
    "newer-version":
      "Dieses Spiel wird nicht gespeichert, weil eine neuere Version von wordgames es schon gespeichert hat.",
  },
  canStillPlay: "Du kannst trotzdem weiterspielen.",
  severalResults: (names) => `Zu diesen Namen gibt es mehrere Ergebnisse, und jeder Name gilt als ein Kind: ${names}.`,
  notOutYet: (day) => `Das Rätsel für den ${day} gibt es noch nicht.`,
  noSuchGame: "Dieses Spiel ist hier nicht gespeichert.",
  noGame: {
    finished: (player) => `Für „${player}“ ist kein beendetes Spiel gespeichert.`,
    unfinished: (player) => `Für „${player}“ ist kein offenes Spiel gespeichert.`,
  },
  nothingToReview: (player) => `Von „${player}“ gibt es kein Spiel, das der Coach durchgehen kann.`,
  foundAndMissed: (letter) => `„${letter}“ steht im Wort und auch bei den falschen Buchstaben. Prüfe das.`,
  importing: {
    sameName: (name, path) => `„${name}“ hat hier schon Spiele. Die aus ${path} gelten als Spiele derselben Person.`,
    namesake: (name, path, player) =>
      `„${name}“ aus ${path} heißt hier „${player}“: Jemand mit diesem Namen hat dasselbe Rätsel anders gespielt.`,
    nameless: "Spiele ohne Namen bleiben nach Ordnern getrennt.",
    heldBy: (name, path, player) =>
      `Spiele von „${name}“ aus ${path} stehen hier schon unter „${player}“ und bleiben dort.`,
    repeats: (player, count) =>
      `„${player}“ hatte ${count} dieser Tagesrätsel schon gespielt. Der zweite Versuch bleibt, zählt aber nicht.`,
    unfinished: (count) => `Offene Spiele, die ausgelassen wurden: ${count}.`,
    tryAgain: "Importiere noch einmal, sobald es geht: Nichts zählt doppelt.",
  },
};
