import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "O normal", maxWrongGuesses: "Erros permitidos", maxGuesses: "Tentativas permitidas" },
  unknownGame: (name) => `Não existe o jogo “${name}”.`,
  badRules: (title) => `Não dá para jogar ${title} com essas regras.`,
  noWordsIn: () => "Não há palavras nesse idioma.",
  noTheme: (theme) => `Não existe o tema “${theme}”.`,
  noLevel: (language, levels) => `${language} só tem os níveis ${levels.join(" e ")}.`,
  noDaily: (title) => `Não há desafio do dia de ${title} nessa data.`,
  conflicts: {
    "finished-elsewhere": "Esta partida já foi terminada em outra janela. Vale aquele resultado.",
    "newer-version": "Esta partida não está sendo salva, porque uma versão mais nova do wordgames já a salvou.",
  },
  canStillPlay: "Você ainda pode jogar.",
  severalResults: (names) => `Estes nomes têm mais de um resultado, e cada um conta como uma só pessoa: ${names}.`,
  notOutYet: (day) => `O desafio de ${day} ainda não saiu.`,
  noSuchGame: "Essa partida não está salva aqui.",
  noGame: {
    finished: (player) => `Não há nenhuma partida terminada de “${player}”.`,
    unfinished: (player) => `Não há nenhuma partida em andamento de “${player}”.`,
  },
  nothingToReview: (player) => `Não há nenhuma partida de “${player}” que o treinador possa analisar.`,
  foundAndMissed: (letter) => `O “${letter}” está na palavra e também entre as letras erradas. Confira.`,
  importing: {
    sameName: (name, path) => `“${name}” já tem partidas aqui. As de ${path} contam como da mesma pessoa.`,
    namesake: (name, path, player) =>
      `“${name}” de ${path} fica à parte como “${player}”: um xará jogou o mesmo desafio de outro jeito.`,
    nameless: "As partidas sem nome ficam à parte, por pasta.",
    heldBy: (name, path, player) =>
      `Partidas de “${name}” de ${path} já estão aqui como de “${player}”, e ficam assim.`,
    repeats: (player, count) =>
      `“${player}” já tinha jogado ${count} destes desafios. A segunda vez fica salva, mas não conta.`,
    unfinished: (count) => `Partidas em andamento deixadas de fora: ${count}.`,
    tryAgain: "Importe de novo quando der: nada conta duas vezes.",
  },
};
