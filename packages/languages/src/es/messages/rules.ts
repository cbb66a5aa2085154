import type { RulesPart } from "../../translation.ts";
import { agree, attempts, entries, letters, mistakes, plural } from "../counts.ts";
import { crossword, search } from "./grids.ts";

const EVIL_RULE = "¡Este juego es malvado! Cambia de palabra para escaparse, pero nunca miente.";
const SOLVE_NOTE = "También puedes probar la palabra entera. Si aciertas, ganas. Si no, gastas un intento.";
const NAME_RULE = "de 1 a 8 minúsculas, sin tildes ni ñ";
const LENGTH_PROBLEMS = { empty: "No escribiste nada", short: "Faltan letras", long: "Sobran letras" };
const NAME_FAULTS = {
  empty: "No escribiste ningún nombre",
  "not-a-to-z": "Ese nombre tiene un número, un espacio, una tilde, una ñ o un signo",
  "too-long": "Ese nombre es demasiado largo",
  capital: "Ese nombre tiene una mayúscula",
};

const letterRules = (syllableKeys: boolean | undefined): string[] => [
  "Prueba una letra cada vez. Puedes usar mayúsculas o minúsculas.",
  ...(syllableKeys ? ["Cada letra descubre las sílabas que empiezan con ella."] : []),
];

export const rules: RulesPart = {
  games: {
    hangman: {
      title: "Ahorcado",
      summary: "Adivina la palabra antes de que se termine el dibujo",
      allowance: "Errores restantes",
      rules: (view) => [
        ...letterRules(view.syllableKeys),
        `Con cada error, el dibujo crece. Si llegas a ${mistakes(view.allowed ?? 0)}, pierdes.`,
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [SOLVE_NOTE],
    },
    guess: {
      title: "Palabra oculta",
      summary: "Adivina la palabra letra por letra, sin poder perder",
      allowance: "Intentos restantes",
      rules: (view) => [
        ...letterRules(view.syllableKeys),
        view.allowed === null
          ? "Usa todos los intentos que necesites."
          : `Puedes probar ${letters(view.allowed)}, aciertes o no. Con cada intento, el dibujo crece.`,
      ],
      notes: [SOLVE_NOTE],
    },
    learndle: {
      title: "Learndle",
      summary: "Adivina la palabra y mira qué letras acertaste",
      rules: (view) => [
        "Escribe una letra por cada hueco. Sirve cualquiera, mayúscula o minúscula.",
        "Verás las que están en su lugar. Cuanto antes aciertes, más puntos ganas.",
        ...(view.bank ? ["La palabra es una de las que ves. Si eliges bien, siempre la encuentras."] : []),
      ],
      notes: [
        "Tienes 3 intentos si la palabra es de 4 letras, 4 si es de 5, y 5 si es de 6.",
        "Si aciertas, ganas 10 puntos, y 10 más por cada intento que te sobre.",
      ],
      consolation: (view) =>
        view.bank ? undefined : "En Learndle hace falta algo de suerte. En el modo justo siempre puedes ganar.",
    },
    tiles: {
      title: "Casillas",
      summary: "Adivina la palabra con ayuda de los colores",
      rules: (view) => [
        `Escribe una palabra, en mayúsculas o minúsculas. ${view.allowed === null ? "No hay límite de intentos" : `Tienes ${attempts(view.allowed)}`}.`,
        "Verás si cada letra está en su lugar, va en otro o no está en la palabra.",
        ...(view.hard ? ["Modo difícil: usa cada letra que encuentres. Si está en su lugar, déjala ahí."] : []),
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [
        "Si escribes una letra dos veces y la palabra la tiene solo una vez, se marca solo una.",
        "Imagina que la palabra es «ratón» y pruebas «perro». La primera r va en otro lugar. La segunda r no está en la palabra.",
      ],
    },
    spell: {
      title: "Ortografía",
      summary: "Lee la pista y escribe la palabra",
      rules: ({ strict }) => [
        strict
          ? "Escribe la palabra con cuidado. Cuentan las tildes y las mayúsculas."
          : "Escribe la palabra con sus tildes. Puedes usar mayúsculas o minúsculas.",
        "Tienes dos intentos. Si te equivocas, verás dónde está el error.",
      ],
      notes: [
        "Si una palabra no tiene pista, primero la miras. Luego se oculta y la escribes.",
        "Si escribes otra palabra que existe, no gastas el intento y ves la primera letra. En el modo estricto no es así.",
      ],
      sentences: {
        otherWord: (guess, letter) =>
          `«${guess}» existe, pero buscamos otra palabra. Empieza con «${letter}». Ese intento no cuenta.`,
        firstLetter: (letter) => `Empieza con «${letter}».`,
      },
    },
    unscramble: {
      title: "Letras revueltas",
      summary: "Ordena las letras de una palabra",
      rules: () => [
        "Las letras están revueltas. Escribe la palabra, en mayúsculas o minúsculas.",
        "Tienes tres intentos. Si formas otra palabra que existe, ese no cuenta.",
      ],
      notes: ["Los espacios y los guiones ya están en su lugar. No hace falta escribirlos, ni tampoco las tildes."],
      prompt: "Ordena las letras",
      hintHelp: "Pone una letra más en su lugar",
      sentences: {
        letters: "Letras",
        otherLetters: "Usa todas las letras que ves, y ninguna otra.",
        otherWord: (guess, beginning) =>
          `«${guess}» también existe, pero la que buscamos empieza con «${beginning}». Ese intento no cuenta.`,
        placed: (letter, place) => `La letra ${place} es «${letter}».`,
        noMoreHints: "Solo queda una letra por colocar. Escribe la palabra entera.",
        oneLetter: "todas sus letras son iguales",
      },
    },
    crossword,
    search,
  },
  refusals: {
    gameOver: "Esta partida ya terminó.",
    wrongLength: (problem, length) =>
      `${LENGTH_PROBLEMS[problem]}. Escribe ${length === 1 ? "una letra" : letters(length)}.`,
    severalLetters: "Escribe una sola letra. Para probar la palabra entera, usa /solve.",
    notASpelling: (problem) => `${LENGTH_PROBLEMS[problem]}. Escribe la palabra.`,
    notALetter: "Eso no es una letra.",
    onlyLetters: "Solo puedes escribir letras.",
    startsNoSyllable: "Ninguna sílaba empieza con esa letra. Prueba una consonante inicial o una sílaba entera.",
    repeated: (guess) => `Ya probaste «${guess}».`,
    notAWord: (guess) => `«${guess}» no está en el diccionario.`,
    mustKeep: (letter, place) => `Modo difícil: la letra ${place} tiene que ser «${letter}».`,
    mustUse: (letter, again) => `Modo difícil: tienes que usar ${again ? "otra" : "la"} «${letter}».`,
  },
  words: {
    noLetters: "no tiene letras",
    tooLong: (most) => `tiene más de ${letters(most)}`,
    hasDigit: "contiene un número",
    hasSign: (sign) => `contiene «${sign}», que no es una letra`,
    hasInvisible: "contiene un signo invisible",
    notOfLengths: (min, max) => `no es una sola palabra de ${min === max ? "" : `${min} a `}${letters(max)}`,
    notOfLength: (length) => `no tiene ${letters(length)}`,
    tooManyDifferentLetters: (most) =>
      `tiene más de ${plural(most, { one: "letra distinta", other: "letras distintas" })}`,
    notAsManyWords: (count) => `no son ${count} palabras distintas con el mismo número de letras`,
    notForGrid: (fewest, most) => `una palabra de una cuadrícula necesita de ${fewest} a ${most} letras`,
    noClue: "no tiene pista",
  },
  lists: {
    title: "parece un título",
    sentence: "parece una frase",
    detail: "pertenece a la entrada anterior",
    damaged: "contiene una letra o un signo dañado",
    splitLines(examples, count) {
      const named = examples.map(({ line, text }) => `línea ${line} «${text}»`).join(", ");
      const more = count - examples.length;
      return `Se dividió en palabras sueltas: ${named}${more > 0 ? ` y ${plural(more, { one: "línea", other: "líneas" })} más` : ""}.`;
    },
    prose: "Esto parece un texto y no una lista. Se juega con cada una de sus palabras.",
    skippedUnlisted: (count) => `Se omitieron tantas entradas que no caben todas aquí. Hay ${entries(count)} más.`,
  },
  names: {
    askShortName: `Tu nombre (${NAME_RULE})`,
    notAShortName: (fault) => `${NAME_FAULTS[fault]}. Usa ${NAME_RULE}.`,
    notAName: (most) => `Escribe un nombre de 1 a ${most} letras, números o signos, en una sola línea.`,
  },
  board: {
    letterFound: (letter, times) => `Sí, la «${letter}» está ${times > 1 ? `${times} veces ` : ""}en la palabra.`,
    letterAbsent: (letter) => `La palabra no tiene ninguna «${letter}».`,
    wrongWord: (word) => `No, la palabra no es «${word}».`,
    rowFound: (right, elsewhere) =>
      `${right === 0 ? "No hay ninguna letra" : `Hay ${letters(right)}`} en su lugar.` +
      (elsewhere > 0 ? ` Hay ${elsewhere} que ${agree(elsewhere, { one: "va", other: "van" })} en otro lugar.` : ""),
    rowShows: (guess, feedback) => `«${guess}»: ${feedback}.`,
    slip(slip, letter, before, place) {
      if (slip !== "missing")
        return slip === "extra" ? `sobra la letra ${place} («${letter}»)` : `la letra ${place} («${letter}») está mal`;
      if (before === "_") return "falta otra más";
      return `falta una letra ${before === undefined ? "al principio" : `después de la «${before}»`}`;
    },
    misspelled: (slips) => (slips.length > 3 ? "Esta vez no. Hay varias letras mal." : `Casi: ${slips.join("; ")}.`),
    boardsSolved: (solved, boards) => `Tableros resueltos: ${solved} de ${boards}.`,
    facts: {
      progress: "Lista",
      remaining: "Intentos restantes",
      tried: "Letras probadas",
      found: "Ya tienes",
      offer: "Puntos en juego",
      best: "Récord hasta ahora",
    },
    noneTried: "ninguna",
    wrongWords: "Palabras probadas",
    marks: {
      right: "en su lugar",
      elsewhere: "en otro lugar",
      absent: "no está",
      miss: "aquí no",
      untried: "sin probar",
      changed: "está mal",
      extra: "sobra",
      missing: "falta una letra",
    },
    blank: "hueco",
    separators: { " ": "espacio", "-": "guion", "'": "apóstrofo", "·": "punto medio" },
    spokenWord: (cells) =>
      `La palabra tiene ${plural(cells.length, { one: "casilla", other: "casillas" })}: ${cells.join(", ")}.`,
    spokenRow: (attempt, guess, tiles) => `Intento ${attempt}, ${guess}: ${tiles.join(", ")}.`,
    spokenBoard: (board) => `Tablero ${board}.`,
    spokenBank: (bank) => `Palabras para elegir: ${bank.join(", ")}.`,
  },
};
