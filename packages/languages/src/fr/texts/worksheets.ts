import type { WorksheetTexts } from "../../en/texts/worksheets.ts";
import { number, plural } from "../counts.ts";

const pages = (count: number): string => plural(count, { one: "page", other: "pages" });

export const texts: WorksheetTexts = {
  name: "Nom",
  date: "Date",
  answers: "Corrigé",
  version: (copy) => `Fiche ${copy}`,
  part: (part, parts) => `Partie ${part} sur ${parts}`,
  bank: "Banque de mots",
  crossword: {
    title: "Mots croisés",
    summary: "Une grille à remplir avec des indices, une banque de mots ou les deux.",
    byClues: "Lis chaque indice et écris le mot dans la grille, une lettre par case.",
    byBank: "Place tous les mots de la banque dans la grille, une lettre par case.",
    byBoth: "Pour chaque indice, trouve le mot dans la banque et écris-le dans la grille.",
    across: "Horizontalement",
    down: "Verticalement",
    key: "Les espaces, les traits d’union et les apostrophes n’occupent pas de case.",
  },
  search: {
    title: "Mots cachés",
    summary: "Les mots sont cachés dans une grille de lettres.",
    findWords: "Trouve chaque mot et entoure-le.",
    findAnswers: "Entoure le mot de chaque indice.",
    ways: {
      easy: "Cherche en ligne et en colonne.",
      normal: "Cherche en ligne, en colonne et en diagonale.",
      hard: "Cherche dans tous les sens, même à l’envers.",
    },
    key: "Chaque mot est entouré, avec son numéro à sa première lettre.",
  },
  unscramble: {
    title: "Lettres mêlées",
    summary: "Les lettres de chaque mot sont mélangées.",
    instruction: "Remets les lettres dans l’ordre et écris chaque mot sur sa ligne.",
    key: "Un élève peut trouver un autre vrai mot avec les mêmes lettres.",
  },
  practice: {
    title: "Mots à apprendre",
    instruction: "Regarde le mot. Cache-le. Écris-le. Vérifie, et coche la case s’il est juste.",
    look: "Regarde, cache",
    write: "Écris, vérifie",
  },
  spell: {
    title: "Dictée de mots",
    summary: "Une page pour apprendre les mots, une dictée, et les mots à lire à voix haute.",
    instruction: "Écris chaque mot sur sa ligne.",
    key: "Lisez le numéro, le mot, sa phrase ou son indice, puis de nouveau le mot.",
    readAll: "La liste n’a ni indices ni phrases : dictez les mots à partir du corrigé.",
    readOut: (words) => `Ces mots n’ont ni indice ni phrase sur la fiche, dictez-les : ${words}.`,
    ownOrder: "Chaque fiche a son propre ordre : dictez une fiche à la fois.",
  },
  leftOut: {
    noClue: (words) => `Mots écartés, faute d’indice : ${words}.`,
    length: (words) => `Mots écartés, trop courts ou trop longs pour une grille : ${words}.`,
    oneLetter: (words) => `Mots écartés, faute de lettres à mélanger : ${words}.`,
    noPlace: (words) => `Mots écartés, faute de place dans la grille : ${words}.`,
  },
  skipped: (texts) => `Non lus comme des mots : ${texts}.`,
  notesFollow: "La page suivante donne les mots écartés.",
  bankAdded: (words) => `La fiche a une banque de mots, car ceux-ci n’ont pas d’indice : ${words}.`,
  split: (parts) => `La liste ne tient pas sur une page : elle est en ${number(parts)} parties.`,
  fewerCopies: (copies) =>
    `Cette liste ne donne que ${plural(copies, { one: "fiche", other: "fiches différentes" })}. Ajoutez des mots pour en avoir plus.`,
  noWords: "Aucun mot de cette liste ne convient à cette fiche.",
  tooManyWords: (words, most) =>
    `Cette liste a ${number(words)} mots, et les fiches en prennent ${number(most)} au plus. Prenez une liste plus courte, comme celle d’une semaine.`,
  tooManyCopies: (most) => `Vous pouvez faire jusqu’à ${number(most)} fiches différentes à la fois.`,
  clueTooLong: (words, most) =>
    `Sur une fiche, un indice ou une phrase a ${number(most)} caractères au plus. Raccourcissez le texte de : ${words}.`,
  made: (forPupils, keys) => `${pages(forPupils)} pour les élèves, puis ${pages(keys)} de corrigé.`,
  wrote: (file, seed) => `Le fichier ${file} est écrit, avec la graine ${seed}.`,
  screen: {
    kind: "Type de fiche",
    title: "Titre",
    copies: "Fiches différentes",
    copiesMeans: "Avec plusieurs fiches, les voisins ne peuvent pas copier. Chacune a son corrigé.",
    bank: "Donner une banque de mots",
    clues: { search: "Donner les indices à la place des mots", unscramble: "Donner les indices" },
    lowerCase: "Des minuscules à la place des majuscules",
    directions: "Sens des mots",
    levels: { easy: "Facile", normal: "Normal", hard: "Difficile" },
    print: "Imprimer",
    save: "Enregistrer la page à imprimer",
    shuffle: "Mélanger de nouveau",
    working: "Préparation des fiches…",
    failed: "Les fiches n’ont pas pu être préparées. Vérifiez votre connexion et rechargez la page.",
    preview: "Aperçu de la première fiche et de son corrigé",
  },
};
