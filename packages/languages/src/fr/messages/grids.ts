import type { GameText } from "@wordgames/core/messages";
import { letters, plural, words } from "../counts.ts";

const HISTOGRAM = "Mots avec aide à chaque victoire";
const WAYS = {
  easy: "Ils vont vers la droite ou vers le bas.",
  normal: "Ils vont vers la droite, vers le bas ou en diagonale vers la droite.",
  hard: "Ils peuvent aller dans tous les sens, même à l’envers.",
};

export const crossword: GameText = {
  title: "Mots croisés",
  summary: "Remplir la grille grâce aux indices",
  rules: () => [
    "Écris le mot de chaque indice dans la grille. Les espaces et les accents ne comptent pas.",
    "Un mot faux reste jusqu’à ce que tu le changes. Tu gagnes quand tous sont justes.",
  ],
  notes: [
    "Pour écrire un mot sur une ligne, donne d’abord son indice : 1h loutre, ou 2 vertical héron. Écris _ pour une case vide.",
    "Vérifier un mot ou révéler une lettre compte comme une aide pour ce mot.",
  ],
  prompt: "Ta réponse (par exemple 1h loutre)",
  hintHelp: "Révèle une lettre d’un mot qui n’est pas encore juste",
  commands: {
    check: "Marque les lettres fausses des mots complets, ou d’un seul : /check 1h",
    reveal: "Révèle une lettre : /reveal 1h, ou tout le mot : /reveal 1h all",
  },
  histogramTitle: HISTOGRAM,
  sentences: {
    across: "horizontal",
    down: "vertical",
    acrossHeading: "Horizontalement",
    downHeading: "Verticalement",
    right: "juste",
    wrong: "fausse",
    revealed: "révélée",
    progress: (filled, entries) => `${plural(filled, { one: "mot rempli", other: "mots remplis" })} sur ${entries}`,
    notAMove: (example) => `Écris le numéro et le sens de l’indice, puis ta réponse, comme ceci : ${example} mot`,
    noSuchEntry: (number) => `Cet indice n’existe pas. Vérifie le numéro ${number} et le sens.`,
    whichWay: (number) =>
      `Le ${number} va dans les deux sens. Écris ${number}h pour horizontal, ou ${number}v pour vertical.`,
    wrongLength: (entry, length) => `Le ${entry} a ${letters(length)}.`,
    alreadyThere: (entry) => `Le ${entry} a déjà ces lettres.`,
    knownLetter: (entry, place, letter) => `Tu sais déjà que la lettre ${place} du ${entry} est « ${letter} ».`,
    written: (entry, word) => `${entry} : ${word}.`,
    changedOthers: (entries) => `Cela a aussi changé : ${entries}.`,
    fullButWrong: "La grille est pleine, mais il y a une erreur. Regarde encore, ou vérifie tes réponses.",
    nothingToCheck: "Il n’y a encore rien à vérifier.",
    allRight: "Ces lettres sont justes.",
    wrongLetters: (count, entries) =>
      `Il y a ${plural(count, { one: "lettre fausse", other: "lettres fausses" })} : ${entries}.`,
    revealedLetter: (entry, place, letter) => `La lettre ${place} du ${entry} est « ${letter} ».`,
  },
};

export const search: GameText = {
  title: "Mots cachés",
  summary: "Trouver les mots cachés dans une grille de lettres",
  rules: ({ directions = "normal", cluesOnly }) => [
    `Trouve les mots ${cluesOnly ? "des indices " : ""}dans la grille. ${WAYS[directions]}`,
    "Choisis la première et la dernière lettre d’un mot. Une erreur ne coûte rien.",
  ],
  notes: ["Sur une ligne, écris un mot et sa première case (loutre b4), ou ses deux bouts (b4 g4)."],
  prompt: "Un mot et sa première case (par exemple loutre b4)",
  hintHelp: "Montre où commence un mot",
  histogramTitle: HISTOGRAM,
  sentences: {
    progress: (found, all) => `${plural(found, { one: "mot trouvé", other: "mots trouvés" })} sur ${all}`,
    notAMove: "Écris un mot et sa première case, comme ceci : loutre b4. Ou écris ses deux bouts : b4 g4.",
    noSuchSquare: (square) => `Il n’y a pas de case ${square} dans cette grille.`,
    notALine: "Un mot va en ligne droite : à l’horizontale, à la verticale ou en diagonale.",
    notListed: (text) => `« ${text} » n’est pas un des mots à trouver.`,
    notAt: (word, square) => `Il n’y a pas de mot « ${word} » à trouver en ${square}.`,
    foundAlready: (word) => `Tu as déjà trouvé « ${word} ».`,
    found: (word, left) => `Tu as trouvé « ${word} ». Encore ${words(left)}.`,
    startsAt: (entry, square) => `« ${entry} » commence en ${square}.`,
  },
};
