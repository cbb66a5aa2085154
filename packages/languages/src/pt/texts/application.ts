import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "O normal", maxWrongGuesses: "Erros permitidos", maxGuesses: "Tentativas permitidas" },
  notOutYet: (day) => `O desafio de ${day} ainda não saiu.`,
  noSuchGame: "Essa partida não está salva aqui.",
  noGame: {
    finished: (player) => `Não há nenhuma partida terminada de “${player}”.`,
    unfinished: (player) => `Não há nenhuma partida em andamento de “${player}”.`,
  },
  nothingToReview: (player) => `Não há nenhuma partida de “${player}” que o treinador possa analisar.`,
  foundAndMissed: (letter) => `O “${letter}” está na palavra e também entre as letras erradas. Confira.`,
};
