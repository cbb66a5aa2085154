import type { TextUiTexts } from "../../en/texts/text-ui.ts";
import { agree, entries, letters, number, plural, words } from "../counts.ts";

export const texts: TextUiTexts = {
  warning: (text) => `Aviso: ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, partida ${number}`,
    playingAs: (player) => `(juegas como ${player})`,
    commands: (commands) => `Comandos: ${commands}`,
    wholeWord: "PALABRA",
    meaning: (definition) => `Significado: ${definition}`,
    orNext: (next, question) => `[Tecla Enter] ${next}. ${question}`,
    anyLength: "Para jugar también con las palabras más cortas y más largas, añade --any-length.",
  },
  board: {
    word: (drawn) => `Palabra: ${drawn}`,
    letters,
    toFind: "Quedan por encontrar:",
    hiddenLetter: "_ es una letra oculta",
    wordLength: (count) => `La palabra tiene ${letters(count)}.`,
    legend: "(G en su lugar, Y en otro, - no está)",
    bank: (words) => `Elige entre: ${words}`,
    absent: (absent) => `No están en la palabra: ${absent}`,
  },
  menu: {
    moreWays: { label: "Más modos", summary: "Modo justo, modo malvado, para dos, temas, niveles" },
    game: "Juego",
    chooseOrQuit: (count) => `Elige de 1 a ${count}, o q para salir`,
    chooseOrBack: (count) => `Elige de 1 a ${count}, o q para volver`,
    notOffered: "Eso no está en el menú.",
    goOn: "Presiona Enter para seguir",
    askDay: "Escribe un día, < o > para otro mes, o q para volver",
    askPath: "Dónde está el archivo",
  },
  statistics: { everyone: "Para ver las partidas de todo el grupo: wordgames stats --all" },
  history: {
    earlier: { label: "Anteriores", summary: "Las partidas de antes" },
    howToChoose: "Para repasar una, añade su número: wordgames review 1",
  },
  report: {
    noGames: "Nadie terminó una partida con esas palabras en esas fechas.",
    cut: (words) =>
      `Aquí solo ${agree(words, { one: "cabe la más difícil", other: `caben las ${words} más difíciles` })}. Usa --words o --since para ver menos, o --csv para verlas todas.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Escribe cada intento y sus colores (G en su lugar, Y en otro, - no está), así: salir -Y--G",
      "in-place": "Escribe cada intento y las letras que estaban en su lugar, así: camino _a__n_",
      occurrences:
        "Escribe lo que tienes de la palabra, como _a__e, y luego las letras que no están. Si no hay nada nuevo, presiona Enter.",
    },
    title: (game) => `Entrenador de ${game}`,
    commands: "/undo (deshacer)  /words (todas las que encajan)  /quit (salir)",
    askRow: (row) => `Fila ${row}`,
    askFeedback: (guess) => `Resultado de «${guess}»`,
    askPattern: "La palabra hasta ahora",
    askMissed: "Otras letras que no están",
    missed: (missed) => `Letras que no están: ${missed}`,
    notKept: "Eso no se anotó. Escríbelo otra vez, o usa /undo para quitar lo anterior.",
    nothingToUndo: "No hay nada que deshacer.",
  },
  check: {
    labels: { file: "Archivo", format: "Formato", encoding: "Codificación", columns: "Columnas", language: "Idioma" },
    headings: {
      doubts: "Dudas",
      clues: "Pistas",
      games: "Juegos",
      notation: "Leído de paréntesis y signos",
      notes: "Notas",
    },
    columns: (word, clue) => `palabras: ${word}; pistas: ${clue ?? "ninguna"}`,
    language: (tag) => `${tag} (cámbialo con --lang)`,
    words,
    withClues: (count) => `${number(count)} con pista`,
    groups: (count) => plural(count, { one: "grupo", other: "grupos" }),
    lengths: (min, max) => `palabras sueltas de ${min} a ${max} letras`,
    needClues: "las que tienen pista; las definiciones incluidas pueden añadir más",
    usualLength: (usual, min, max) => `palabras sueltas de ${usual} letras, o de ${min} a ${max} con --length`,
    line: (line, text) => `línea ${line}: «${text}»`,
    gives: "da",
    skipped: (count) =>
      count > 0
        ? `${agree(count, { one: "Se omitió", other: "Se omitieron" })} ${entries(count)}`
        : "No se omitió nada.",
  },
};
