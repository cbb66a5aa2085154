import type { GameText } from "@wordgames/core/messages";
import { letters, plural, words } from "../counts.ts";

const HISTOGRAM = "Palabras con ayuda en cada victoria";
const WAYS = {
  easy: "Van en horizontal o en vertical.",
  normal: "Van en horizontal, en vertical o en diagonal hacia la derecha.",
  hard: "Pueden ir en cualquier dirección, incluso al revés.",
};

export const crossword: GameText = {
  title: "Crucigrama",
  summary: "Completar la cuadrícula con las pistas",
  rules: () => [
    "Escribe la palabra de cada pista en la cuadrícula. No hacen falta espacios ni tildes.",
    "Una palabra equivocada se queda hasta que la cambies. Ganas cuando todas están bien.",
  ],
  notes: [
    "Para escribir una palabra en una línea, pon antes su pista: 1h nutria, o 2 vertical garza. Escribe _ para una casilla vacía.",
    "Comprobar una palabra o descubrir una letra cuenta como ayuda con esa palabra.",
  ],
  prompt: "Tu respuesta (así: 1h nutria)",
  hintHelp: "Descubre una letra de una palabra que aún no está bien",
  commands: {
    check: "Marca las letras equivocadas de las palabras completas, o de una: /check 1h",
    reveal: "Descubre una letra: /reveal 1h, o toda la palabra: /reveal 1h all",
  },
  histogramTitle: HISTOGRAM,
  sentences: {
    across: "horizontal",
    down: "vertical",
    acrossHeading: "Horizontales",
    downHeading: "Verticales",
    right: "correcta",
    wrong: "equivocada",
    revealed: "descubierta",
    progress: (filled, entries) => `Completas: ${filled} de ${words(entries)}`,
    notAMove: (example) =>
      `Escribe el número y la dirección de la pista, y luego tu respuesta, así: ${example} palabra`,
    noSuchEntry: (number) => `Esa pista no existe. Revisa el número ${number} y la dirección.`,
    whichWay: (number) =>
      `El ${number} va en las dos direcciones. Escribe ${number}h para horizontal o ${number}v para vertical.`,
    wrongLength: (entry, length) => `La ${entry} tiene ${letters(length)}.`,
    alreadyThere: (entry) => `La ${entry} ya tiene esas letras.`,
    knownLetter: (entry, place, letter) => `Ya sabes que la letra ${place} de la ${entry} es «${letter}».`,
    written: (entry, word) => `${entry}: ${word}.`,
    changedOthers: (entries) => `Eso también cambió: ${entries}.`,
    fullButWrong: "La cuadrícula está llena, pero hay algún error. Mira otra vez, o comprueba tus respuestas.",
    nothingToCheck: "Todavía no hay nada que comprobar.",
    allRight: "Esas letras están bien.",
    wrongLetters: (count, entries) =>
      `Hay ${plural(count, { one: "letra equivocada", other: "letras equivocadas" })} en: ${entries}.`,
    revealedLetter: (entry, place, letter) => `La letra ${place} de la ${entry} es «${letter}».`,
  },
};

export const search: GameText = {
  title: "Sopa de letras",
  summary: "Encontrar las palabras escondidas entre las letras",
  rules: ({ directions = "normal", cluesOnly }) => [
    `Busca ${cluesOnly ? "la palabra de cada pista" : "las palabras"} en la cuadrícula. ${WAYS[directions]}`,
    "Elige la primera y la última letra de una palabra. Si fallas, no pierdes nada.",
  ],
  notes: ["En una línea, escribe una palabra y su primera casilla (nutria b4), o sus dos extremos (b4 g4)."],
  prompt: "Una palabra y su primera casilla (así: nutria b4)",
  hintHelp: "Muestra dónde empieza una palabra",
  histogramTitle: HISTOGRAM,
  sentences: {
    progress: (found, all) => `Encontradas: ${found} de ${words(all)}`,
    notAMove: "Escribe una palabra y su primera casilla, así: nutria b4. O escribe sus dos extremos: b4 g4.",
    noSuchSquare: (square) => `La casilla ${square} no existe en esta cuadrícula.`,
    notALine: "Una palabra va en línea recta: en horizontal, en vertical o en diagonal.",
    notListed: (text) => `«${text}» no es una de las palabras.`,
    notAt: (word, square) => `En ${square} no hay que encontrar «${word}».`,
    foundAlready: (word) => `Ya encontraste «${word}».`,
    found: (word, left) => `Encontraste «${word}». ${left === 1 ? "Falta" : "Faltan"} ${words(left)}.`,
    startsAt: (entry, square) => `«${entry}» empieza en ${square}.`,
  },
};
