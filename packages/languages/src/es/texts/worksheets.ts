import type { WorksheetTexts } from "../../en/texts/worksheets.ts";
import { number, plural } from "../counts.ts";

const pages = (count: number): string => plural(count, { one: "página", other: "páginas" });

export const texts: WorksheetTexts = {
  name: "Nombre",
  date: "Fecha",
  answers: "Soluciones",
  version: (copy) => `Ficha ${copy}`,
  part: (part, parts) => `Parte ${part} de ${parts}`,
  bank: "Banco de palabras",
  crossword: {
    title: "Crucigrama",
    summary: "Una cuadrícula para completar con pistas, un banco de palabras o las dos cosas.",
    byClues: "Lee cada pista y escribe su palabra en la cuadrícula, una letra en cada casilla.",
    byBank: "Coloca todas las palabras del banco en la cuadrícula, una letra en cada casilla.",
    byBoth: "Busca en el banco la palabra de cada pista y escríbela en la cuadrícula.",
    across: "Horizontales",
    down: "Verticales",
    key: "Los espacios, los guiones y los apóstrofos no ocupan casilla.",
  },
  search: {
    title: "Sopa de letras",
    summary: "Las palabras están escondidas en una cuadrícula de letras.",
    findWords: "Encuentra cada palabra y rodéala.",
    findAnswers: "Rodea la palabra de cada pista.",
    ways: {
      easy: "Busca en horizontal y en vertical.",
      normal: "Busca en horizontal, en vertical y en diagonal.",
      hard: "Busca en todas las direcciones, también al revés.",
    },
    key: "Cada palabra está rodeada, con su número en la primera letra.",
  },
  unscramble: {
    title: "Letras revueltas",
    summary: "Las letras de cada palabra están desordenadas.",
    instruction: "Ordena las letras y escribe cada palabra en su línea.",
    key: "Con las mismas letras, alguien puede formar otra palabra que exista.",
  },
  practice: {
    title: "Práctica de ortografía",
    instruction: "Mira la palabra. Tápala. Escríbela. Revísala y marca la casilla si está bien.",
    look: "Mira, tapa",
    write: "Escribe, revisa",
  },
  spell: {
    title: "Dictado de palabras",
    summary: "Una página para practicar, una prueba y las palabras para leer en voz alta.",
    instruction: "Escribe cada palabra en su línea.",
    key: "Lea el número, la palabra, su frase o su pista, y otra vez la palabra.",
    readAll: "La lista no tiene pistas ni frases, así que dicte las palabras desde las soluciones.",
    readOut: (words) => `Estas no tienen pista ni frase en la prueba, así que díctelas: ${words}.`,
    ownOrder: "Cada ficha tiene su propio orden, así que dicte una ficha cada vez.",
  },
  leftOut: {
    noClue: (words) => `Quedan fuera, por no tener pista: ${words}.`,
    length: (words) => `Quedan fuera, por ser muy cortas o muy largas para una cuadrícula: ${words}.`,
    oneLetter: (words) => `Quedan fuera, por no tener letras que mezclar: ${words}.`,
    noPlace: (words) => `Quedan fuera, por no encajar en la cuadrícula: ${words}.`,
  },
  skipped: (texts) => `No se leyeron como palabras: ${texts}.`,
  notesFollow: "En la página siguiente están las palabras que quedaron fuera.",
  bankAdded: (words) => `La ficha lleva un banco de palabras, porque estas no tienen pista: ${words}.`,
  split: (parts) => `La lista no cabe en una página, así que va en ${number(parts)} partes.`,
  fewerCopies: (copies) =>
    `Esta lista solo da ${plural(copies, { one: "ficha", other: "fichas distintas" })}. Con más palabras salen más.`,
  noWords: "Ninguna palabra de esta lista sirve para esta ficha.",
  tooManyWords: (words, most) =>
    `Esta lista tiene ${number(words)} palabras, y las fichas admiten hasta ${number(most)}. Use una lista más corta, como la de una semana.`,
  tooManyCopies: (most) => `Puede hacer hasta ${number(most)} fichas distintas a la vez.`,
  clueTooLong: (words, most) =>
    `En una ficha, una pista o una frase puede tener hasta ${number(most)} caracteres. Acorte la de: ${words}.`,
  made: (forPupils, keys) => `${pages(forPupils)} para la clase y después ${pages(keys)} de soluciones.`,
  wrote: (file, seed) => `Se escribió ${file}, con la semilla ${seed}.`,
  screen: {
    kind: "Tipo de ficha",
    title: "Título",
    copies: "Fichas distintas",
    copiesMeans: "Con más de una, nadie puede copiar a quien tiene al lado. Cada una lleva sus soluciones.",
    bank: "Dar un banco de palabras",
    clues: { search: "Dar las pistas en vez de las palabras", unscramble: "Dar las pistas" },
    lowerCase: "Minúsculas en vez de mayúsculas",
    directions: "Direcciones",
    levels: { easy: "Fácil", normal: "Normal", hard: "Difícil" },
    print: "Imprimir",
    save: "Guardar una página para imprimir",
    shuffle: "Mezclar otra vez",
    working: "Preparando las fichas…",
    failed: "No se pudieron preparar las fichas. Revise su conexión y vuelva a cargar la página.",
    preview: "Vista previa de la primera ficha y de sus soluciones",
  },
};
