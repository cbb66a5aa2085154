import type { TextUiTexts } from "../../en/texts/text-ui.ts";
import { agree, entries, letters, number, plural, words } from "../counts.ts";

export const texts: TextUiTexts = {
  warning: (text) => `Attention : ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, partie ${number}`,
    playingAs: (player) => `(tu joues sous le nom ${player})`,
    commands: (commands) => `Commandes : ${commands}`,
    wholeWord: "MOT",
    meaning: (definition) => `Définition : ${definition}`,
    orNext: (next, question) => `[Entrée] ${next}. ${question}`,
    anyLength: "Pour jouer chaque mot de la liste avec sa propre longueur, ajoute --any-length.",
  },
  board: {
    word: (drawn) => `Mot : ${drawn}`,
    letters,
    hiddenLetter: "_ est une lettre cachée",
    wordLength: (count) => `Le mot a ${letters(count)}.`,
    legend: "(G bien placée, Y mal placée, - absente)",
    bank: (words) => `Réserve : ${words}`,
    absent: (absent) => `Pas dans le mot : ${absent}`,
  },
  menu: {
    moreWays: { label: "Autres modes", summary: "Équitable, diabolique, à deux, thèmes, niveaux" },
    game: "Jeu",
    chooseOrQuit: (count) => `Choisis de 1 à ${count}, ou q pour quitter`,
    chooseOrBack: (count) => `Choisis de 1 à ${count}, ou q pour revenir`,
    notOffered: "Ce n’est pas dans le menu.",
    goOn: "Appuie sur Entrée pour continuer",
    askDay: "Un jour, < ou > pour un autre mois, ou q pour revenir",
    askPath: "Le chemin du fichier",
  },
  statistics: { everyone: "Pour les parties de tout le monde : wordgames stats --all" },
  history: {
    earlier: { label: "Plus anciennes", summary: "Les parties d’avant" },
    howToChoose: "Pour en analyser une, donne son numéro : wordgames review 1",
  },
  report: {
    noGames: "Aucune partie n’a été terminée avec ces mots et ces dates.",
    cut: (words) =>
      `Il n’y a de place que pour ${agree(words, { one: "le plus difficile", other: `les ${words} plus difficiles` })}. --words et --since réduisent le bilan, et --csv contient tout.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Écris chaque essai et ses couleurs (G bien placée, Y mal placée, - absente), ainsi : reine -Y--G",
      "in-place": "Écris chaque essai et les lettres bien placées, ainsi : maison _a__o_",
      occurrences: "Écris ce que tu as du mot, comme _a__e, puis les mauvaises lettres. Entrée seule ne change rien.",
    },
    title: (game) => `Coach : ${game}`,
    commands: "/undo (annuler)  /words (tous les mots possibles)  /quit (quitter)",
    askRow: (row) => `Ligne ${row}`,
    askFeedback: (guess) => `Résultat de « ${guess} »`,
    askPattern: "Le mot jusqu’ici",
    askMissed: "Nouvelles mauvaises lettres",
    missed: (missed) => `Mauvaises lettres : ${missed}`,
    notKept: "Ce n’est pas retenu : écris-le à nouveau, ou reviens en arrière avec /undo.",
    nothingToUndo: "Il n’y a rien à annuler.",
  },
  check: {
    labels: { file: "Fichier", format: "Format", encoding: "Encodage", columns: "Colonnes", language: "Langue" },
    headings: { clues: "Indices", games: "Jeux", notation: "Formes abrégées", notes: "Remarques" },
    columns: (word, clue) => `mots : ${word} ; indices : ${clue ?? "aucun"}`,
    language: (tag) => `${tag} (à changer avec --lang)`,
    words,
    withClues: (count) => `dont ${number(count)} avec indice`,
    groups: (count) => plural(count, { one: "groupe", other: "groupes" }),
    lengths: (min, max) => `mots simples de ${min} à ${max} lettres`,
    usualLength: (usual, min, max) => `mots simples de ${usual} lettres, ou de ${min} à ${max} avec --length`,
    line: (line, text) => `ligne ${line} : « ${text} »`,
    gives: "donne",
    skipped: (count) => (count > 0 ? `Non utilisé : ${entries(count)}` : "Rien n’a été ignoré."),
  },
};
