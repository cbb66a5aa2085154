import type { FlowPart } from "../../translation.ts";
import { agree, attempts, letters, mistakes, plural, someOf, words } from "../counts.ts";

const RESULT_FAULTS = {
  damaged: "está dañado o incompleto. Pídelo otra vez",
  newer: "es de una versión más nueva de wordgames",
  "too-large": "es demasiado largo para ser un resultado",
};

export const flow: FlowPart = {
  series: {
    title: ({ title, evil, fair, hard, daily }) =>
      [
        `${title}${daily ? " del día" : ""}`,
        evil && "modo malvado",
        fair && !daily && "modo justo",
        hard && "modo difícil",
        daily,
      ]
        .filter(Boolean)
        .join(", "),
    welcome: (title) => `¡Vamos a jugar a ${title}!`,
    askLetter: "Prueba una letra",
    askWord: (length) => `Escribe ${letters(length)}`,
    askSpelling: "Escribe la palabra",
    askReady: "Mira la palabra y presiona Enter",
    wordShown: "Escribe la palabra que acabas de ver",
    listen: "Escucha la palabra",
    needsCapital: (written) => `Recuerda la mayúscula: ${written}`,
    alsoRight: (typed) => `«${typed}» también está bien.`,
    askSecret: "Escribe una palabra secreta (no se verá)",
    askClue: "Puedes añadir una pista, así: «nutria: vive en el río».",
    askAgain: "¿Otra partida?",
    yes: ["s", "sí", "si", "yes"],
    no: ["no", "salir", "q", "quit"],
    notYesOrNo: "Escribe s para seguir jugando, o n para terminar.",
    twoPlayers: "Una persona escribe una palabra secreta mientras la otra no mira.",
    alreadyPlayed: "Ya jugaste este reto. Así te fue.",
    tooLateForHard: "Empezaste este reto sin el modo difícil, así que sigues sin él.",
    resumed: "¡Hola de nuevo! Aquí tienes tu partida tal como la dejaste.",
    playedElsewhere: "También jugaste esta partida en otra ventana, así que ese intento no cuenta. Ahora está así.",
    clue: (clue) => `Pista: ${clue}`,
    noClue: "Esta palabra no tiene pista.",
    noEvilClue: "No hay pista, porque el juego malvado aún no ha elegido su palabra.",
    noHint: "No hay consejo, porque el entrenador no conoce palabras en este alfabeto.",
    actions: {
      help: "reglas",
      clue: "pista",
      hint: "consejo",
      "give-up": "rendirse",
      "play-again": "otra vez",
      stop: "terminar",
      leave: "salir",
      review: "repaso",
      share: "compartir",
    },
    unknownCommand: (commands) => `Ese comando no sirve aquí. Prueba ${commands.join(", ")}.`,
    helpTitle: (title) => `Reglas de ${title}`,
    helpHeadings: ["Comando", "Qué hace"],
    help: {
      solve: "Prueba la palabra entera. Escríbela después de /solve",
      clue: "Muestra qué significa la palabra",
      hint: "Da un consejo. Si pides otro, te ayuda más",
      "give-up": "Te rindes en esta partida",
      review: "Al terminar: el entrenador repasa tus intentos",
      share: "Al terminar: un resultado para enviar a alguien (o /share plain)",
    },
    helpFooter: "Si el juego no acepta un intento, no pierdes nada.",
    helpAssists: "Si pides una pista o un consejo, tu resultado dirá que tuviste ayuda.",
    gaveUp: "Te rendiste.",
    lost: "Perdiste.",
    wonWithWords: (count) => `¡Ganaste en ${attempts(count)}!`,
    wonWithLetters: (count) => `¡Ganaste! Completaste la palabra en ${attempts(count)}.`,
    foundAll: (count) => (count === 1 ? "¡Conseguiste la palabra!" : `¡Conseguiste las ${count} palabras!`),
    foundSome: (found, all) => `Conseguiste ${found} de ${words(all)}.`,
    reveal: (secrets) =>
      `${agree(secrets.length, { one: "La palabra era", other: "Las palabras eran" })} «${secrets.join("», «")}».`,
    score: (score) => `Puntos: ${score}`,
    assisted: "Tuviste la ayuda de una pista o un consejo.",
    notSaved: (cause) => `No se pudo guardar la partida: ${cause}`,
    gameSaved: () => "Tu partida está guardada.",
    placeSaved: () => "Tu avance en la lista está guardado.",
    highestScore: (score) => `Tu récord de puntos: ${score}`,
    farewell: (player) => (player === undefined ? "¡Gracias por jugar!" : `¡Gracias por jugar, ${player}!`),
  },
  dealing: {
    emptyList: (title) => `La lista está vacía, así que no hay palabras para ${title}.`,
    noneSuits: (title, example, reason) =>
      `Ninguna palabra de esta lista sirve para ${title}. Por ejemplo, «${example}» no sirve porque ${reason}.`,
    noneOfLength: (title, length, lengths) =>
      `Esta lista no tiene palabras de ${letters(length)} para ${title}. Elige otro número de letras: ${lengths.join(", ")}.`,
    tooFew: (title, needed) =>
      `Para ${title} hacen falta ${needed} palabras con el mismo número de letras. Esta lista no tiene tantas.`,
    lengthOutOfRange: (title, length, min, max) =>
      `${title} usa palabras de ${min === max ? "" : `${min} a `}${letters(max)}, no de ${length}.`,
    badSecret: (reason) => `No puedes usar esa palabra, porque ${reason}.`,
    suitable: (title, count, listSize) =>
      `Para esta partida de ${title} ${agree(count, { one: "sirve", other: "sirven" })} ${someOf(count, listSize)} de la lista.`,
    leftOut: (word, reason) => `«${word}» queda fuera, porque ${reason}.`,
    withoutClue: (list) => `Fuera, por no tener pista: ${list.join(", ")}.`,
    withoutPlace: (list) => `Fuera, por no tener lugar en la cuadrícula: ${list.join(", ")}.`,
    progress: (word, size) => `palabra ${word} de ${size}`,
    listEnded: (found, played) => `Esa era la última palabra. Acertaste ${found} de ${played}.`,
    listStopped: (found, played, size) =>
      `Paraste después de la palabra ${played} de ${size}. Acertaste ${found} de ${played}.`,
    missed: (missed) => `Palabras que fallaste: ${missed.join(", ")}.`,
    askNextWord: "¿Pasamos a la siguiente palabra?",
    askListAgain: "¿Repetimos la lista?",
    askMissedAgain: (count) =>
      `¿Repetimos ${agree(count, { one: "la palabra que fallaste", other: `las ${count} palabras que fallaste` })}?`,
  },
  sharing: {
    title: "Comparte tu resultado",
    heading: (title, verdicts) => `${title}: ${verdicts.join(", ")}`,
    gaveUp: (count) => `me rendí después de ${attempts(count)}`,
    wonIn: (count) => `gané en ${attempts(count)}`,
    withWrongGuesses: (won, wrong) => `${won ? "gané" : "perdí"} con ${mistakes(wrong)}`,
    score: (score) => plural(score, { one: "punto", other: "puntos" }),
    assisted: "con ayuda",
    wordsFound: (found, all) => `${found} de ${words(all)}`,
    legendOfWords: "(G conseguida, Y con ayuda, - no conseguida)",
    legend: (hasElsewhere) => (hasElsewhere ? "(G en su lugar, Y en otro, - no aparece)" : "(G acierto, - error)"),
    invitation: ({ game, code, evil, bundled }) => [
      evil ? "Juega con la misma palabra, sin trucos malvados:" : "Juega la misma partida:",
      bundled ? `wordgames ${game} --puzzle ${code}` : code,
    ],
    notACode: "Eso no es un código de partida. Revisa si lo copiaste completo.",
    codeOfOtherGame: (title) => `Ese código es de ${title}.`,
    codeOfUnknownGame: (name) =>
      `Ese código es ${name ? `del juego «${name}»,` : "de un juego"} que no está cargado aquí.`,
  },
  classroom: {
    badList: {
      damaged: "Este enlace o esta página no funciona. Puede que le falte una parte. Pide que te lo envíen otra vez.",
      newer:
        "Este enlace o esta página es de una versión más nueva de wordgames. Vuelve a cargar la página, o pídela como archivo.",
      "too-large": "Esta lista es demasiado grande para un enlace o una página.",
    },
    badResult: (fault, start, line) => `El código ${start}... de la línea ${line} ${RESULT_FAULTS[fault]}.`,
    resultOfUnknownGame: (game, start, line) =>
      `El código ${start}... de la línea ${line} es del juego «${game}», que no está cargado aquí.`,
    noProof: "Si un código de resultado se copia mal, se nota. Pero el código no impide que alguien haga trampa.",
  },
};
