import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Lo normal", maxWrongGuesses: "Fallos permitidos", maxGuesses: "Intentos permitidos" },
  notOutYet: (day) => `El reto del ${day} todavía no ha salido.`,
  noSuchGame: "Esa partida no está guardada aquí.",
  noGame: {
    finished: (player) => `No hay ninguna partida terminada de «${player}».`,
    unfinished: (player) => `No hay ninguna partida a medias de «${player}».`,
  },
  nothingToReview: (player) => `No hay ninguna partida de «${player}» que el entrenador pueda analizar.`,
  foundAndMissed: (letter) => `La «${letter}» está en la palabra y también entre las letras falladas. Revísalas.`,
};
