import type { WordFileTexts } from "../../en/texts/word-files.ts";
import { agree, entries, number, plural, words } from "../counts.ts";

const COPY_OUT = "Kopieren Sie die Wörter in eine Textdatei (.txt), eines pro Zeile.";
const SAVE_AS = "Speichern Sie sie als .docx, .xlsx oder Text (.txt).";
const SAVE_AGAIN = "Öffnen Sie die Arbeitsmappe, beheben Sie die Fehler und speichern Sie sie neu.";
const BAD_JSON = "ist kein gültiges JSON.";
const valueless = (count: number): string =>
  `${plural(count, { one: "Zelle", other: "Zellen" })} mit einem Fehler oder einer Formel ohne gespeichertes Ergebnis`;

export const texts: WordFileTexts = {
  quoted: (text) => `„${text}“`,
  and: (first, last) => `${first} und ${last}`,
  more: (count) => `${count} weitere`,
  aboutFile: (name, fault) => `Die Datei „${name}“ ${fault}`,
  unopened: {
    missing: "existiert nicht. Prüfen Sie den Namen und den Ordner.",
    folder: "ist ein Ordner. Geben Sie eine Wortdatei darin an.",
    forbidden:
      "lässt sich nicht lesen, weil der Zugriff nicht erlaubt ist. Ändern Sie die Rechte, oder nehmen Sie eine Kopie.",
    busy: "ist in einem anderen Programm geöffnet. Schließen Sie sie dort und versuchen Sie es noch einmal.",
  },
  unreadable: (code) => `lässt sich nicht lesen (${code}). Versuchen Sie es mit einer Kopie.`,
  foreign: {
    pdf: `ist ein PDF-Dokument. ${COPY_OUT}`,
    oldWord: "ist ein Word-Dokument im alten .doc-Format. Speichern Sie es als .docx oder Text (.txt).",
    richText: "ist ein RTF-Dokument. Speichern Sie es als .docx oder Text (.txt).",
    slides: `ist eine PowerPoint-Präsentation. ${COPY_OUT}`,
    oldExcel: "ist eine Excel-Arbeitsmappe im alten .xls- oder im Binärformat. Speichern Sie sie als .xlsx oder CSV.",
    locked: "ist mit einem Passwort geschützt. Speichern Sie eine Kopie ohne Passwort.",
    office: `ist eine alte Microsoft-Office-Datei (.doc oder .xls). ${SAVE_AS}`,
    openDocument: `ist eine OpenDocument-Datei (.odt oder .ods). ${SAVE_AS}`,
    apple: "ist ein Pages- oder Numbers-Dokument. Exportieren Sie es für Word, für Excel oder als Text.",
    ankiPackage: "ist ein Anki-Paket. Exportieren Sie den Stapel in Anki als Notizen in reinem Text.",
    archive: "ist ein gepacktes Archiv. Entpacken Sie es und wählen Sie die Wortdatei darin.",
    picture: "ist ein Bild. Tippen Sie die Wörter in eine Textdatei (.txt), eines pro Zeile.",
    webPage: `ist eine Webseite. ${COPY_OUT}`,
    otherXml: `ist XML, aber kein KVTML. ${COPY_OUT}`,
    binary: "ist kein Text. Speichern Sie die Wörter als Text (.txt), CSV oder .xlsx.",
    code: `sieht nach Programmcode oder Daten aus, ohne lesbare Wortliste. ${COPY_OUT}`,
  },
  prose:
    "sieht nach Sätzen aus, nicht nach einer Wortliste. Schreiben Sie jedes Wort in eine eigene Zeile und den Hinweis hinter einen Gedankenstrich.",
  noWords: "enthält keine Wörter. Schreiben Sie ein Wort in jede Zeile und speichern Sie die Datei neu.",
  nothingPlayable: (line, text, reason) =>
    `enthält keine Wörter, mit denen sich spielen lässt. In Zeile ${line} wird „${text}“ übersprungen, denn ${reason}. Verwenden Sie nur Buchstaben, Leerzeichen, Bindestriche und Apostrophe.`,
  tooLarge: (megabytes) =>
    `ist größer als die erlaubten ${megabytes} MB. Teilen Sie sie auf, oder behalten Sie nur die Wörter.`,
  tooLargeUnpacked: (megabytes) => `ist entpackt größer als ${megabytes} MB. Speichern Sie sie als CSV oder Text.`,
  tooManyEntries: (most) => `hat mehr als die erlaubten ${entries(most)}. Teilen Sie sie auf.`,
  tooDeep: (most) => `ist mehr als ${most} Ebenen tief verschachtelt. Speichern Sie die Wörter als einfache Liste.`,
  tooManySheets: (most) => `hat mehr als ${most} Blätter. Speichern Sie das Blatt mit den Wörtern als CSV.`,
  tooManyTables: (most) => `hat mehr als ${number(most)} Tabellen. Verbinden Sie diese, oder teilen Sie die Datei.`,
  tooManyCells: (millions) =>
    `umfasst über ${millions} Millionen Zellen. Löschen Sie verstreute Zellen weit weg von den Wörtern, oder kopieren Sie die Wörter in eine neue Arbeitsmappe.`,
  documentTooLong: "ist länger als für ein Word-Dokument erlaubt. Speichern Sie sie als Text (.txt).",
  rowTooLong: "hat eine Zeile mit über einer Million Zeichen. Schreiben Sie jedes Wort in eine eigene Zeile.",
  openQuote: (lastLine) =>
    `hat ${lastLine === 0 ? "in der ersten Zeile" : `gleich nach Zeile ${lastLine}`} ein offenes Anführungszeichen. Schließen oder entfernen Sie es.`,
  unclosedElement: (name, line) =>
    `ist kein gültiges XML. Das Element „${name}“ aus Zeile ${line} wird nie geschlossen. Korrigieren Sie das, oder speichern Sie die Datei neu.`,
  damagedZip: "ist eine beschädigte Arbeitsmappe oder ZIP-Datei. Speichern Sie sie im ursprünglichen Programm neu.",
  damagedDocument: "ist ein beschädigtes Word-Dokument. Öffnen Sie es und speichern Sie es als .docx oder Text.",
  onlyValueless: (cells) => `enthält keine Wörter, nur ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'ist JSON, aber keine Wortliste. Schreiben Sie sie so: ["Apfel", "Birne"].',
  jsonComment: (line) => `${BAD_JSON} Zeile ${line} ist ein Kommentar, was JSON nicht erlaubt. Entfernen Sie ihn.`,
  jsonSpareComma: (line) => `${BAD_JSON} Zeile ${line} hat ein Komma nach dem letzten Eintrag. Entfernen Sie es.`,
  jsonCutShort: `${BAD_JSON} Am Ende fehlt eine schließende Klammer oder ein Anführungszeichen. Ergänzen Sie das.`,
  jsonMistake: (line) =>
    `${BAD_JSON} In Zeile ${line} steckt ein Fehler. Setzen Sie jedes Wort in gerade doppelte Anführungszeichen und Kommas dazwischen.`,
  ambiguousColumns: (columns) =>
    `hat mehrere Spalten, in denen die Wörter stehen könnten: ${columns}. Schreiben Sie „Wort“ über die Wörter und „Hinweis“ über die Hinweise.`,
  noSuchColumn: (wanted, columns) => `hat keine Spalte „${wanted}“. Sie hat ${columns || "nur eine Wortliste"}.`,
  sameColumn: "kann Wörter und Hinweise nicht in derselben Spalte haben. Wählen Sie zwei verschiedene Spalten.",
  noSuchGroup: (wanted, names) => `hat keine Gruppe „${wanted}“. Sie hat ${names || "gar keine Gruppen"}.`,
  header: "es sieht aus wie eine Kopfzeile",
  title: "es sieht aus wie eine Überschrift",
  total: "es sieht aus wie eine Summe",
  wordMissing: "das Wort fehlt",
  notText: "es ist kein Text",
  besideWords: "es ist eine andere Liste neben den Wörtern",
  outsideTable: "es steht außerhalb der Tabelle",
  encodedTwice:
    "die Umlaute oder Akzente sind beschädigt (das passiert, wenn eine UTF-8-Datei in einer anderen Kodierung geöffnet und neu gespeichert wird)",
  found: (count, clues) => words(count) + (clues > 0 ? `, ${number(clues)} mit Hinweis` : ""),
  fromColumn: (letter) => `aus Spalte ${letter}`,
  fromEveryColumn: "aus allen Spalten",
  fromVariables: (names) => `aus ${names || "dem Array"} im Code`,
  withPhrases: "Wendungen ungeteilt",
  inGroups: (count) => `in ${plural(count, { one: "Gruppe", other: "Gruppen" })}`,
  column: (letter) => `Spalte ${letter}`,
  everyColumn: "alle Spalten",
  onLines: (lines, count, example) =>
    count === 1 ? `Zeile ${lines} (${example}):` : `Zeilen ${lines} (etwa ${example}):`,
  doubts: {
    sentences:
      "Das liest sich wie ein Satz, wird aber als Wort gespielt. Setzen Sie ein Beispiel oder einen Hinweis neben sein Wort. Alles andere können Sie löschen.",
    script:
      "Das steht in einer anderen Schrift als die übrigen Wörter. Machen Sie eine Übersetzung zum Hinweis: nach einem Strich oder in der nächsten Spalte.",
    alternate:
      "Das ist vielleicht eine andere Sprache als der Eintrag davor. Machen Sie eine Übersetzung zum Hinweis: nach einem Strich oder in der nächsten Spalte.",
    unlike:
      "Das sieht anders aus als alle übrigen Einträge. Löschen Sie es, wenn es eine Überschrift oder eine Bemerkung ist.",
    sameClue:
      "Der Hinweis ist das Wort selbst oder eine Form davon. Schreiben Sie einen anderen Hinweis, oder löschen Sie ihn.",
    fewClues:
      "Hier steht ein Hinweis, bei den meisten Einträgen aber nicht. Ergänzen Sie die anderen, oder löschen Sie die Zeile, wenn sie eine Überschrift oder eine Bemerkung ist.",
    noClue:
      "Hier fehlt der Hinweis, den die meisten Einträge haben. Ergänzen Sie ihn, oder löschen Sie die Zeile, wenn sie eine Überschrift oder eine Bemerkung ist.",
    unused:
      "Das wird übersprungen. Stehen dort Wörter zum Spielen, schreiben Sie jedes in eine eigene Zeile, nur mit Buchstaben.",
    repeated:
      "Das kommt immer wieder vor, wie eine Beschriftung oder eine Kategorie. Wenn es eine ist, setzen Sie die Wörter in die erste Spalte.",
    smallGroups:
      "Die meisten Gruppen haben nur ein oder zwei Wörter. Vielleicht sind ihre Überschriften die Wörter. Schreiben Sie dann Wort, Strich und Hinweis in eine Zeile.",
    otherWords:
      "Das wird nicht verwendet, enthält aber vielleicht weitere Wörter. Setzen Sie sie dann unter die anderen.",
  },
  mayBePairs: "Jeder Teil einer Zeile wird als Wort verwendet. Vielleicht ist der zweite aber ein Hinweis.",
  assumedEncoding: (name) =>
    `Die Datei ist kein Unicode und wurde darum als ${name} gelesen. Wenn Buchstaben falsch aussehen, speichern Sie sie als UTF-8.`,
  badLanguage: (tag) => `Die Sprache der Datei, „${tag}“, ist kein Sprachkürzel wie fr.`,
  separators: { ",": "Kommas", ";": "Semikolons", "|": "senkrechte Striche", "\t": "Tabulatoren" },
  separatedBy: (separators) => `Die Zellen sind durch ${separators} getrennt.`,
  sentencesFrom: (column) => `Beispielsätze: ${column}.`,
  unusedColumns: (columns) => `Nicht verwendet: ${columns}.`,
  fromSheet: (name) => `Die Wörter stammen aus dem Blatt „${name}“.`,
  sheetsPassedOver: (names, count) =>
    `${count > 1 ? `Die Blätter ${names} wurden` : `Das Blatt ${names} wurde`} übersprungen, weil dort keine Wortliste zu finden war.`,
  valuelessPassedOver: (cells) => `Übersprungen: ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count) =>
    `${entries(count)} ${agree(count, { one: "wiederholt", other: "wiederholen" })} ein früheres Wort.`,
  headings: { sentences: "Beispielsätze", spellings: "Schreibweisen desselben Wortes" },
  plainText: "reiner Text",
};
