import type { DoubtTexts } from "../../en/texts/doubts.ts";
import { agree, plural, words } from "../counts.ts";

export const texts: DoubtTexts = {
  doubted: (count, file) => `${plural(count, { one: "duda", other: "dudas" })} sobre ${file}`,
  undoubted: (file) => `No hay dudas sobre ${file}`,
  readAs: (found) => `Se lee como ${found}:`,
  moreDoubts: (count, command) => `Hay ${count} más. Para verlas todas: ${command}`,
  settle: (command) => `Para resolverlo de una vez, guarda una copia limpia: ${command}`,
  question: "¿Está bien así?",
  prompt: (count) => `Presiona Enter para seguir, o elige de 1 a ${count}`,
  choices: {
    accept: { label: "Seguir", summary: "Usa la lista tal como se ve" },
    columns: { label: "Otras columnas", summary: "Elige dónde están las palabras y las pistas" },
    phrases: { label: "Líneas enteras", summary: "Cada línea es una sola entrada" },
    group: { label: "Un grupo", summary: "Usa solo una parte del archivo" },
    first: { label: "Como al inicio", summary: "Vuelve a la primera lectura" },
    stop: { label: "Cancelar", summary: "No uses este archivo" },
  },
  whichWords: "¿En qué columna están las palabras?",
  whichClues: "¿En qué columna están las pistas?",
  whichGroup: "¿Qué grupo?",
  nothingWritten: "No se escribió nada.",
  save: {
    isSource:
      "Es el propio archivo de palabras. Se perderán sus líneas omitidas, sus comentarios y las columnas o los grupos sin usar.",
    exists: (path) => `«${path}» ya existe. Elige otro nombre, o añade --yes para reemplazarlo.`,
    saved: (count, path) => `${agree(count, { one: "Se guardó", other: "Se guardaron" })} ${words(count)} en ${path}.`,
    skipped: (count) => `No incluye ${plural(count, { one: "entrada omitida", other: "entradas omitidas" })}.`,
    seeWhy: (command) => `Para ver por qué: ${command}`,
    unsettled: "El archivo guardado no plantea dudas, así que corrige en él lo que se haya leído mal.",
  },
};
