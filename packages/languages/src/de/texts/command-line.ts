import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { entries } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "Learndle braucht oft Glück. Im fairen Modus (--fair oder im Menü) ist es immer lösbar.",
  lengthOption: "Die Option heißt --length.",
  gameSaved: (command) => `Dein Spiel ist gespeichert: Mit „${command}“ geht es weiter.`,
  placeSaved: (command) => `Deine Stelle in der Liste ist gespeichert: Mit „${command}“ oder im Menü geht es weiter.`,
  othersHaveOne: (players) => `Für das Spiel einer anderen Person (${players.join(", ")}) ergänze --player NAME.`,
  fewerGames: (player, count) =>
    `Die Spiele von „${player}“ gehen bis Nummer ${count}. So siehst du sie: review --list`,
  noWordsIn: (lang, bundled) =>
    `Für die Sprache „${lang}“ sind keine Wörter dabei, nur für ${bundled.join(", ")}. Für eine eigene Liste ergänze --words DATEI.`,
  settingsUnreadable: (path, cause) =>
    `Die Einstellungen in ${path} sind nicht lesbar: ${cause}. Es gelten die üblichen.`,
  settingsDamaged: (path) =>
    `Die Datei ${path} ist beschädigt. Sie bleibt erhalten, und es gelten die üblichen Einstellungen.`,
  settingIgnored: (path, problem) => `Eine Einstellung in ${path} wird übergangen. ${problem}`,
  settingsSetAside: (path) => `Die beschädigten Einstellungen liegen jetzt in ${path}.`,
  settingsNotSaved: (path, cause) => `Die Einstellung lässt sich nicht in ${path} speichern: ${cause}.`,
  wordFile: {
    unopened: {
      missing: "existiert nicht. Prüfen Sie den Namen und den Ordner.",
      folder: "ist ein Ordner. Geben Sie eine Wortdatei darin an.",
      forbidden: "ist nicht lesbar: Der Zugriff wird verweigert. Ändern Sie die Rechte, oder nehmen Sie eine Kopie.",
      busy: "ist in einem anderen Programm geöffnet. Schließen Sie sie dort und versuchen Sie es noch einmal.",
    },
    unreadable: (code) => `ist nicht lesbar (${code}). Versuchen Sie es mit einer Kopie.`,
    cures: {
      phrases: "Mit --phrases ist jede Zeile ein Eintrag.",
      columns: "Wählen Sie mit --word-column und --clue-column.",
      group: "Wählen Sie eine mit --group.",
      lang: "Nennen Sie die Sprache mit --lang, etwa --lang cs oder --lang tr.",
    },
    skipped: (count, command) => `${entries(count)} der Wortdatei übersprungen. Den Grund zeigt: ${command}`,
  },
};
