import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { entries, games, words } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "Bei Learndle brauchst du etwas Glück. Im fairen Modus (--fair oder im Menü) kannst du immer gewinnen.",
  lengthOption: "Die Länge lässt sich mit --length wählen.",
  pluginOption: "Lade es mit --plugin DATEI.",
  listOptions: "Füge --words DATEI oder --theme NAME hinzu.",
  notLoaded: (game) => `Eine Partie von „${game}“ ist gespeichert, aber dieses Spiel ist nicht geladen.`,
  gameSaved: (command) => `Dein Spiel ist gespeichert. Zum Weiterspielen gib „${command}“ ein.`,
  placeSaved: (command) =>
    `Es ist gespeichert, wie weit du in der Liste bist. Weiter geht es mit „${command}“ oder im Menü.`,
  offerRealWords: "Auch erfundene Wörter gelten als Versuch. Mit --real-words gelten nur echte.",
  othersHaveOne: (players) => `Eine andere Person (${players.join(", ")}) lässt sich mit --player NAME wählen.`,
  fewerGames: (player, count) => `Die Spiele von „${player}“ gehen bis Nummer ${count}. Zum Ansehen: review --list`,
  noWordsIn: (lang, bundled) =>
    `Die Spiele haben keine Wörter in der Sprache „${lang}“. Es gibt ${bundled.join(", ")}. Eine eigene Liste geht mit --words DATEI.`,
  voice: {
    labels: { usual: "noch einmal", slow: "langsamer" },
    help: { usual: "Das Wort noch einmal hören", slow: "Das Wort langsamer hören" },
    noProgram:
      "Es gibt keine Stimme, die die Wörter vorliest. Installiere dafür espeak-ng (unter Debian oder Ubuntu: sudo apt install espeak-ng). Du kannst auch ohne sie spielen.",
    noSound: (program) =>
      `Die Stimme ist nicht zu hören. Prüfe den Ton und probiere diesen Befehl: ${program} hallo. Du kannst auch ohne sie spielen.`,
    noLanguage: {
      "espeak-ng": (language) =>
        `espeak-ng hat keine Stimme für ${language}. Vielleicht hat ein neueres espeak-ng eine. Du kannst auch ohne sie spielen.`,
      say: (language) =>
        `Dieser Mac hat keine Stimme für ${language}. Du bekommst eine unter Systemeinstellungen, Bedienungshilfen, Gesprochene Inhalte. Du kannst auch ohne sie spielen.`,
    },
  },
  settingsUnreadable: (path, cause) =>
    `Die Einstellungen in ${path} lassen sich nicht lesen (${cause}). Darum gelten die normalen.`,
  settingsDamaged: (path) =>
    `Die Datei ${path} ist beschädigt. Sie bleibt, wie sie ist, und es gelten die normalen Einstellungen.`,
  settingIgnored: (path, problem) => `Eine Einstellung in ${path} wurde übersprungen. ${problem}`,
  settingsSetAside: (path) => `Die beschädigten Einstellungen liegen jetzt in ${path}.`,
  settingsNotSaved: (path, cause) => `Die Einstellung lässt sich nicht in ${path} speichern (${cause}).`,
  causes: {
    forbidden: "der Zugriff ist nicht erlaubt",
    busy: "ein anderes Programm benutzt die Datei",
    readOnly: "das Laufwerk ist schreibgeschützt",
    diskFull: "das Laufwerk ist voll",
    quotaFull: "der eigene Speicherplatz ist voll",
    tooLarge: "die Datei würde zu groß",
    fileInTheWay: "wo ein Ordner sein sollte, liegt eine Datei",
    folderInTheWay: "wo eine Datei sein sollte, liegt ein Ordner",
    folderNotMade: "der Ordner lässt sich nicht anlegen",
    noFolder: "den Ordner dafür gibt es nicht",
    changed: "der Inhalt hat sich beim Lesen geändert",
  },
  notWritten: (path, cause) => `„${path}“ lässt sich nicht schreiben (${cause}).`,
  dataFolder: {
    unreadable: (path, cause) => `Die gespeicherten Spiele in ${path} lassen sich nicht lesen (${cause}).`,
    cannotSave: (path, cause) => `In ${path} lassen sich keine Spiele speichern (${cause}).`,
    listLost: (path) => `Die gespeicherte Wortliste ${path} fehlt oder ist beschädigt.`,
    idTaken: (path) => `Ein Spiel wurde nicht hinzugefügt, weil ${path} ein anderes Spiel ist.`,
    skipped: (path, why) => `Das gespeicherte Spiel ${path} ${why}. Es wurde übersprungen und bleibt unverändert.`,
    isDamaged: (fault) => `ist beschädigt (${fault})`,
    isNewer: "stammt von einer neueren Version von wordgames",
    isUnreadable: (cause) => `ist nicht lesbar (${cause})`,
    isUnplayable: (cause) => `lässt sich nicht nachspielen (${cause})`,
    faults: {
      empty: "es ist leer",
      "not-json": "es ist kein gültiges JSON",
      "not-a-record": "es ist kein gespeichertes Spiel",
      "wrong-id": "seine ID passt nicht zum Namen der Datei",
      "no-result": "es hat kein Ergebnis",
      "early-result": "es hat ein Ergebnis, ist aber nicht beendet",
    },
    badField: (field) => `„${field}“ fehlt oder ist falsch`,
    stillUnsaved: (path, cause) => `Noch immer nicht in ${path} gespeichert (${cause}):`,
    unfinished: "nicht beendet",
    endings: {
      won: (word) => `„${word}“ gewonnen`,
      lost: (word) => `„${word}“ verloren`,
      quit: (word) => `„${word}“ aufgegeben`,
    },
  },
  notAnAnswer: (yes, no) => `Bitte ${yes} für Ja oder ${no} für Nein eingeben.`,
  playersCommand: {
    needsYes: (player) => `Das löscht „${player}“ mit allen Spielen. Zum Bestätigen bitte --yes anhängen.`,
    askReplace: (path) => `„${path}“ gibt es schon. Ersetzen?`,
    exported: (path) =>
      `Die Spiele liegen in ${path}. Auf einem anderen Gerät fügt „wordgames import DATEI“ sie hinzu.`,
    mayBe: (name, player, command) => `Wenn „${name}“ und „${player}“ dieselbe Person sind: ${command}`,
  },
  archive: { legend: "+ gewonnen, x verloren, ~ begonnen, . nicht gespielt" },
  chooseFile: {
    label: "Wortliste",
    summary: "Mit einer eigenen Liste spielen",
    inUse: (name) => `Liste: ${name}`,
    prompt: "Eingeben, wo die Datei liegt, oder sie hierher ziehen",
    orBundled: "Leer lassen, um wieder die eingebauten Wörter zu nehmen.",
    opened: (count, name) => `Die Spiele nutzen jetzt ${words(count)} aus ${name}.`,
    closed: "Die Spiele nutzen jetzt die eingebauten Wörter.",
  },
  puzzleCode: {
    label: "Rätselcode",
    summary: "Ein Rätsel spielen, das jemand geschickt hat",
    prompt: "Füge den Code oder die ganze Nachricht ein",
    notFound: "Darin steht kein Rätselcode. Schau nach, ob du alles kopiert hast.",
  },
  importCommand: {
    missing: (path) => `„${path}“ existiert nicht.`,
    unreadable: (path, cause) => `„${path}“ lässt sich nicht lesen (${cause}).`,
    badArchive: (path) => `„${path}“ lässt sich nicht lesen. Das Archiv ist beschädigt oder zu groß zum Entpacken.`,
    unreadableFolder: (path, cause) => `Der Ordner ${path} lässt sich nicht lesen (${cause}).`,
    tooLarge: (path, megabytes) =>
      `„${path}“ lässt sich nicht importieren. Es muss eine normale Datei mit höchstens ${megabytes} MB sein.`,
    emptyFolder: (path) =>
      `In „${path}“ gibt es keine gespeicherten Spiele. Bitte den Ordner wählen, in dem „players“ und „lists“ liegen.`,
    refused: {
      newer: (path) =>
        `„${path}“ stammt von einer neueren Version von wordgames. Zum Importieren bitte diese hier aktualisieren.`,
      damaged: (path) => `„${path}“ ist beschädigt oder unvollständig. Bitte die Spiele noch einmal exportieren.`,
      other: (path) =>
        `„${path}“ enthält keine Spiele. Importieren lässt sich ein Text mit Ergebniscodes, eine exportierte Datei oder ein Datenordner. Eine ZIP-Datei bitte zuerst entpacken.`,
    },
    skipped: (count, path) =>
      `${games(count)} aus „${path}“ übersprungen (beschädigt oder von einer neueren Version von wordgames).`,
    giveName: "Mit --as NAME bekommen sie einen Namen.",
    inFile: (path, note) => `„${path}“: ${note}`,
    player: (name) => `„${name}“`,
    renamed: (name, player) => `„${name}“ als „${player}“`,
    row: (path, who, added, there) => `${path}: ${who}, ${added} neu, ${there} schon vorhanden`,
    added: (count, there) => `${games(count)} hinzugefügt. Schon vorhanden: ${there}.`,
    wouldAdd: (count, there) => `${games(count)} ${count === 1 ? "käme" : "kämen"} hinzu. Schon vorhanden: ${there}.`,
  },
  wordFile: {
    cures: {
      phrases: "Mit --phrases ist jede Zeile ein Eintrag.",
      columns: "Wählen Sie mit --word-column und --clue-column.",
      group: "Wählen Sie eine mit --group.",
      lang: "Nennen Sie die Sprache mit --lang, etwa --lang cs oder --lang tr.",
    },
    skipped: (count, command) => `${entries(count)} der Wortdatei übersprungen. Den Grund zeigt: ${command}`,
  },
};
