import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { entries } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "À Learndle, il faut souvent de la chance. En mode équitable (--fair, ou le menu), on peut toujours gagner.",
  lengthOption: "L’option est --length.",
  gameSaved: (command) => `Ta partie est enregistrée : reprends-la avec « ${command} ».`,
  placeSaved: (command) => `Ta place dans la liste est enregistrée : reprends avec « ${command} » ou par le menu.`,
  othersHaveOne: (players) => `Pour celle d’une autre personne (${players.join(", ")}), ajoute --player NOM.`,
  fewerGames: (player, count) =>
    `Les parties de « ${player} » vont jusqu’au numéro ${count}. Pour les voir : review --list`,
  noWordsIn: (lang, bundled) =>
    `Aucun mot n’est fourni pour la langue « ${lang} », seulement pour ${bundled.join(", ")}. Pour ta propre liste, ajoute --words FICHIER.`,
  settingsUnreadable: (path, cause) =>
    `Impossible de lire les réglages dans ${path} : ${cause}. Les réglages habituels s’appliquent.`,
  settingsDamaged: (path) =>
    `Le fichier de réglages ${path} est abîmé. Il est conservé, et les réglages habituels s’appliquent.`,
  settingIgnored: (path, problem) => `Un réglage de ${path} est ignoré. ${problem}`,
  settingsSetAside: (path) => `Le fichier de réglages abîmé est conservé sous le nom ${path}.`,
  settingsNotSaved: (path, cause) => `Impossible d’enregistrer le réglage dans ${path} : ${cause}.`,
  wordFile: {
    unopened: {
      missing: "n’existe pas. Vérifiez le nom et le dossier.",
      folder: "est un dossier. Indiquez un fichier de mots qu’il contient.",
      forbidden: "est illisible : l’accès est refusé. Changez ses droits, ou utilisez une copie.",
      busy: "est ouvert dans un autre programme. Fermez-le, puis réessayez.",
    },
    unreadable: (code) => `est illisible (${code}). Essayez avec une copie.`,
    cures: {
      phrases: "Avec --phrases, chaque ligne est une seule entrée.",
      columns: "Choisissez avec --word-column et --clue-column.",
      group: "Choisissez-en un avec --group.",
      lang: "Indiquez sa langue avec --lang, par exemple --lang cs ou --lang tr.",
    },
    skipped: (count, command) => `Non utilisé : ${entries(count)} du fichier. Pour savoir pourquoi : ${command}`,
  },
};
