import type { TextUiTexts } from "../../en/texts/text-ui.ts";
import { agree, letters, number, plural, words } from "../counts.ts";

export const texts: TextUiTexts = {
  warning: (text) => `Attention : ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, partie ${number}`,
    playingAs: (player) => `(c’est ${player} qui joue)`,
    commands: (commands) => `Commandes : ${commands}`,
    wholeWord: "MOT",
    meaning: (definition) => `Définition : ${definition}`,
    orNext: (next, question) => `[Entrée] ${next}. ${question}`,
    anyLength: "Pour jouer aussi les mots plus courts et plus longs, ajoute --any-length.",
  },
  board: {
    word: (drawn) => `Mot : ${drawn}`,
    letters,
    toFind: "Encore à trouver :",
    hiddenLetter: "_ est une lettre cachée",
    wordLength: (count) => `Le mot a ${letters(count)}.`,
    legend: "(G bien placée, Y mal placée, - absente)",
    bank: (words) => `Mots au choix : ${words}`,
    absent: (absent) => `Pas dans le mot : ${absent}`,
  },
  menu: {
    moreWays: { label: "Autres modes", summary: "Sans hasard, diabolique, à deux, thèmes, niveaux" },
    game: "Jeu",
    chooseOrQuit: (count) => `Choisir de 1 à ${count}, ou q pour quitter`,
    chooseOrBack: (count) => `Choisir de 1 à ${count}, ou q pour revenir`,
    notOffered: "Ce n’est pas dans le menu.",
    goOn: "Appuyer sur Entrée pour continuer",
    askDay: "Écrire un jour, < ou > pour un autre mois, ou q pour revenir",
    askPath: "Où est le fichier",
  },
  statistics: { everyone: "Pour voir les parties de tout le monde : wordgames stats --all" },
  history: {
    earlier: { label: "Plus anciennes", summary: "Les parties d’avant" },
    howToChoose: "Pour en revoir une, ajouter son numéro : wordgames review 1",
  },
  report: {
    noGames: "Personne n’a terminé de partie avec ces mots à ces dates.",
    cut: (words) =>
      `Il n’y a de place que pour ${agree(words, { one: "le mot le plus difficile", other: `les ${words} mots les plus difficiles` })}. Utilisez --words ou --since pour en voir moins, ou --csv pour tout voir.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Écris chaque essai et ses couleurs (G bien placée, Y mal placée, - absente), comme ceci : reine -Y--G",
      "in-place": "Écris chaque essai et les lettres bien placées, comme ceci : maison _a__o_",
      occurrences:
        "Écris ce que tu as déjà trouvé, comme _a__e, puis les lettres absentes. S’il n’y a rien de nouveau, appuie sur Entrée.",
    },
    title: (game) => `Coach : ${game}`,
    commands: "/undo (annuler)  /words (tous les mots possibles)  /quit (quitter)",
    askRow: (row) => `Ligne ${row}`,
    askFeedback: (guess) => `Résultat de « ${guess} »`,
    askPattern: "Déjà trouvé",
    askMissed: "Nouvelles lettres absentes",
    missed: (missed) => `Lettres absentes : ${missed}`,
    notKept: "Cela n’a pas été ajouté. Écris-le de nouveau, ou utilise /undo pour annuler la ligne d’avant.",
    nothingToUndo: "Il n’y a rien à annuler.",
  },
  check: {
    labels: { file: "Fichier", format: "Format", encoding: "Encodage", columns: "Colonnes", language: "Langue" },
    headings: {
      doubts: "Doutes",
      clues: "Indices",
      games: "Jeux",
      notation: "Lu d’après les parenthèses et les signes",
      notes: "Remarques",
    },
    columns: (word, clue) => `mots : ${word} ; indices : ${clue ?? "aucun"}`,
    language: (tag) => `${tag} (à changer avec --lang)`,
    words,
    withClues: (count) => `dont ${number(count)} avec indice`,
    groups: (count) => plural(count, { one: "groupe", other: "groupes" }),
    lengths: (min, max) => `mots simples de ${min} à ${max} lettres`,
    needClues: "ceux qui ont un indice ; les définitions intégrées peuvent en ajouter",
    usualLength: (usual, min, max) => `mots simples de ${usual} lettres, ou de ${min} à ${max} avec --length`,
    line: (line, text) => `ligne ${line} : « ${text} »`,
    gives: "donne",
    skipped: (count) =>
      count > 0 ? plural(count, { one: "entrée ignorée", other: "entrées ignorées" }) : "Rien n’a été ignoré.",
  },
};
