import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { plural, words } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "À Learndle, il faut un peu de chance. En mode sans hasard (--fair, ou le menu), tu peux toujours gagner.",
  lengthOption: "La longueur se choisit avec --length.",
  pluginOption: "Pour le charger, ajoute --plugin FICHIER.",
  listOptions: "Ajoute --words FICHIER ou --theme NOM.",
  notLoaded: (game) => `Une partie de « ${game} » est enregistrée, mais ce jeu n’est pas chargé.`,
  gameSaved: (command) => `Ta partie est enregistrée. Pour la finir, écris « ${command} ».`,
  placeSaved: (command) =>
    `Ta place dans la liste est enregistrée. Pour continuer, écris « ${command} » ou passe par le menu.`,
  offerRealWords: "N’importe quelles lettres font un essai. Pour n’accepter que les vrais mots, ajoute --real-words.",
  othersHaveOne: (players) => `Pour choisir un autre joueur (${players.join(", ")}), ajouter --player NOM.`,
  fewerGames: (player, count) =>
    `Les parties de « ${player} » vont jusqu’au numéro ${count}. Pour les voir : review --list`,
  noWordsIn: (lang, bundled) =>
    `Les jeux n’ont pas de mots dans la langue « ${lang} ». Ils en ont pour ${bundled.join(", ")}. Pour utiliser une autre liste, ajouter --words FICHIER.`,
  voice: {
    labels: { usual: "répéter", slow: "plus lentement" },
    help: { usual: "Écouter le mot encore une fois", slow: "Écouter le mot plus lentement" },
    noProgram:
      "Il n’y a pas de voix pour dire les mots. Pour en avoir une, installe espeak-ng (sur Debian ou Ubuntu : sudo apt install espeak-ng). Tu peux jouer sans elle.",
    noSound: (program) =>
      `On n’entend pas la voix. Vérifie le son, puis essaie cette commande : ${program} bonjour. Tu peux jouer sans elle.`,
    noLanguage: {
      "espeak-ng": (language) =>
        `espeak-ng n’a pas de voix en ${language}. Une version plus récente en a peut-être une. Tu peux jouer sans elle.`,
      say: (language) =>
        `Ce Mac n’a pas de voix en ${language}. Ajoutes-en une dans Réglages Système, Accessibilité, Contenu énoncé. Tu peux jouer sans elle.`,
    },
  },
  settingsUnreadable: (path, cause) =>
    `Impossible de lire les réglages dans ${path} : ${cause}. Les réglages de départ sont utilisés à la place.`,
  settingsDamaged: (path) =>
    `Le fichier de réglages ${path} est abîmé. Il reste tel quel, et les réglages de départ sont utilisés à la place.`,
  settingIgnored: (path, problem) => `Un réglage de ${path} est ignoré. ${problem}`,
  settingsSetAside: (path) => `Le fichier de réglages abîmé est gardé sous le nom ${path}.`,
  settingsNotSaved: (path, cause) => `Impossible d’enregistrer le réglage dans ${path} : ${cause}.`,
  causes: {
    forbidden: "l’accès est refusé",
    busy: "un autre programme utilise le fichier",
    readOnly: "le disque est en lecture seule",
    diskFull: "le disque est plein",
    quotaFull: "la place réservée sur le disque est pleine",
    tooLarge: "le fichier serait trop gros",
    fileInTheWay: "un fichier occupe la place d’un dossier",
    folderInTheWay: "un dossier occupe la place d’un fichier",
    folderNotMade: "le dossier ne peut pas être créé",
    noFolder: "son dossier n’existe pas",
    changed: "le dossier a changé pendant la lecture",
  },
  notWritten: (path, cause) => `Impossible d’écrire « ${path} » : ${cause}.`,
  dataFolder: {
    unreadable: (path, cause) => `Impossible de lire les parties enregistrées dans ${path} : ${cause}.`,
    cannotSave: (path, cause) => `Impossible d’enregistrer les parties dans ${path} : ${cause}.`,
    listLost: (path) => `La liste de mots enregistrée ${path} est perdue ou abîmée.`,
    idTaken: (path) => `Une partie n’a pas été ajoutée, car ${path} en contient déjà une autre.`,
    skipped: (path, why) => `La partie enregistrée ${path} ${why}. Elle est ignorée, et laissée telle quelle.`,
    isDamaged: (fault) => `est abîmée (${fault})`,
    isNewer: "vient d’une version plus récente de wordgames",
    isUnreadable: (cause) => `est illisible (${cause})`,
    isUnplayable: (cause) => `ne peut pas être rejouée (${cause})`,
    faults: {
      empty: "elle est vide",
      "not-json": "ce n’est pas du JSON valide",
      "not-a-record": "ce n’est pas une partie enregistrée",
      "wrong-id": "son id n’est pas le nom de son fichier",
      "no-result": "elle n’a pas de résultat",
      "early-result": "elle a un résultat, mais n’est pas terminée",
    },
    badField: (field) => `« ${field} » manque ou est incorrect`,
    stillUnsaved: (path, cause) => `Toujours pas enregistré dans ${path}, car ${cause} :`,
    unfinished: "en cours",
    endings: {
      won: (word) => `« ${word} », gagnée`,
      lost: (word) => `« ${word} », perdue`,
      quit: (word) => `« ${word} », abandonnée`,
    },
  },
  notAnAnswer: (yes, no) => `La réponse attendue est ${yes} pour oui, ou ${no} pour non.`,
  playersCommand: {
    needsYes: (player) => `Supprimer « ${player} » efface toutes ses parties. Pour continuer, ajouter --yes.`,
    askReplace: (path) => `« ${path} » existe déjà. Le remplacer ?`,
    exported: (path) =>
      `Les parties sont dans ${path}. Pour les ajouter sur un autre appareil, écrire « wordgames import FICHIER ».`,
    mayBe: (name, player, command) => `Si « ${name} » et « ${player} » sont la même personne : ${command}`,
  },
  archive: { legend: "+ gagné, x perdu, ~ commencé, . pas joué" },
  chooseFile: {
    label: "Liste de mots",
    summary: "Jouer avec sa propre liste",
    inUse: (name) => `Liste : ${name}`,
    prompt: "Écrire où est le fichier, ou le glisser ici",
    orBundled: "Laisser vide pour revenir aux mots du jeu.",
    opened: (count, name) => `Les jeux utilisent maintenant ${name} (${words(count)}).`,
    closed: "Les jeux utilisent de nouveau leurs propres mots.",
  },
  puzzleCode: {
    label: "Code de partie",
    summary: "Jouer une partie envoyée par quelqu’un",
    prompt: "Colle le code, ou tout le message",
    notFound: "Il n’y a pas de code de partie ici. Vérifie que tu l’as copié en entier.",
  },
  importCommand: {
    missing: (path) => `« ${path} » n’existe pas.`,
    unreadable: (path, cause) => `Impossible de lire « ${path} » : ${cause}.`,
    badArchive: (path) =>
      `Impossible de lire « ${path} ». L’archive est abîmée, ou trop grosse pour être décompressée.`,
    unreadableFolder: (path, cause) => `Impossible de lire le dossier ${path} : ${cause}.`,
    tooLarge: (path, megabytes) =>
      `Impossible d’importer « ${path} ». Il faut un fichier ordinaire de ${megabytes} Mo au plus.`,
    emptyFolder: (path) =>
      `Il n’y a aucune partie enregistrée dans « ${path} ». Il faut choisir le dossier qui contient « players » et « lists ».`,
    refused: {
      newer: (path) =>
        `« ${path} » vient d’une version plus récente de wordgames. Il faut mettre celle-ci à jour pour l’importer.`,
      damaged: (path) => `« ${path} » est abîmé ou incomplet. Il faut exporter de nouveau les parties.`,
      other: (path) =>
        `« ${path} » ne contient aucune partie. On peut importer un texte avec des codes de résultat, un fichier exporté ou un dossier de données. Un fichier zip doit d’abord être décompressé.`,
    },
    skipped: (count, path) =>
      `Dans « ${path} », ${plural(count, { one: "partie a été ignorée, car elle est abîmée ou vient", other: "parties ont été ignorées, car elles sont abîmées ou viennent" })} d’une version plus récente de wordgames.`,
    giveName: "Pour leur donner un nom, ajouter --as NOM.",
    inFile: (path, note) => `« ${path} » : ${note}`,
    player: (name) => `« ${name} »`,
    renamed: (name, player) => `« ${name} » sous le nom « ${player} »`,
    row: (path, who, added, there) =>
      `${path} : ${who}, ${plural(added, { one: "nouvelle", other: "nouvelles" })}, ${there} déjà là`,
    added: (count, there) =>
      `${plural(count, { one: "partie ajoutée", other: "parties ajoutées" })}. Déjà là : ${there}.`,
    wouldAdd: (count, there) =>
      `${plural(count, { one: "partie serait ajoutée", other: "parties seraient ajoutées" })}. Déjà là : ${there}.`,
  },
  wordFile: {
    cures: {
      phrases: "Avec --phrases, chaque ligne est une seule entrée.",
      columns: "Choisissez avec --word-column et --clue-column.",
      group: "Choisissez-en un avec --group.",
      lang: "Indiquez sa langue avec --lang, par exemple --lang cs ou --lang tr.",
    },
    skipped: (count, command) =>
      `${plural(count, { one: "entrée ignorée", other: "entrées ignorées" })} dans le fichier de mots. Pour savoir pourquoi : ${command}`,
  },
};
