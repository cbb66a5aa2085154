import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Lo normal", maxWrongGuesses: "Fallos permitidos", maxGuesses: "Intentos permitidos" },
  unknownGame: (name) => `No hay ningún juego «${name}».`,
  badRules: (title) => `${title} no se puede jugar con esas reglas.`,
  noWordsIn: () => "No hay palabras en ese idioma.",
  noTheme: (theme) => `No hay ningún tema «${theme}».`,
  noLevel: (language, levels) => `${language} solo tiene los niveles ${levels.join(" y ")}.`,
  noDaily: (title) => `No hay reto diario de ${title} para esa fecha.`,
  conflicts: {
    "finished-elsewhere": "Esta partida ya se ha terminado en otra ventana. Cuenta aquel resultado.",
    "newer-version": "Esta partida no se guarda, porque ya la guardó una versión más reciente de wordgames.",
  },
  canStillPlay: "Puedes seguir jugando.",
  severalResults: (names) =>
    `Estos nombres tienen más de un resultado, y cada uno cuenta como una sola persona: ${names}.`,
  notOutYet: (day) => `El reto del ${day} todavía no ha salido.`,
  noSuchGame: "Esa partida no está guardada aquí.",
  noGame: {
    finished: (player) => `No hay ninguna partida terminada de «${player}».`,
    unfinished: (player) => `No hay ninguna partida a medias de «${player}».`,
  },
  nothingToReview: (player) => `No hay ninguna partida de «${player}» que el entrenador pueda analizar.`,
  foundAndMissed: (letter) => `La «${letter}» está en la palabra y también entre las letras falladas. Revísalas.`,
  importing: {
    sameName: (name, path) => `«${name}» ya tiene partidas aquí. Las de ${path} cuentan como de la misma persona.`,
    namesake: (name, path, player) =>
      `«${name}» de ${path} queda aparte como «${player}»: un tocayo jugó el mismo reto de otra forma.`,
    nameless: "Las partidas sin nombre quedan aparte, por carpeta.",
    heldBy: (name, path, player) =>
      `Hay partidas de «${name}» de ${path} que ya están aquí como de «${player}», y así se quedan.`,
    repeats: (player, count) =>
      `«${player}» ya había jugado ${count} de estos retos. El segundo intento se guarda, pero no cuenta.`,
    unfinished: (count) => `Partidas sin terminar que quedan fuera: ${count}.`,
    tryAgain: "Vuelve a importar cuando se pueda: nada contará dos veces.",
  },
};
