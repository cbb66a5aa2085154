import type { ElementTexts } from "../../en/texts/element.ts";

export const texts: ElementTexts = {
  noGame: (games) => `Gib für dieses Element ein Spiel an. Die Spiele sind: ${games}.`,
  badValue: (attribute, wanted) => `${attribute} ist ungültig. Möglich ist: ${wanted}`,
  notOfGame: (attribute, title) => `${attribute} gibt es bei ${title} nicht.`,
  notTogether: (one, other) => `${one} und ${other} lassen sich nicht zusammen verwenden.`,
  noWords: "Die Wortliste ist leer.",
  notLoaded: (path) =>
    `${path} wurde nicht geladen. Prüfe deine Internetverbindung. Wenn das deine Seite ist, lege den ganzen Ordner neben word-game.js auf den Server.`,
  noRoom: "Dieser Browser kann keine Spiele speichern, weil sein Speicher gesperrt oder voll ist.",
  unreadable: "Ein gespeichertes Spiel ist beschädigt oder aus einer neueren Version.",
  leftOver: (title, day) => `Du hast ${title} vom ${day} nicht zu Ende gespielt. Hier ist das Rätsel von heute.`,
  today: "Das Rätsel von heute spielen",
};
