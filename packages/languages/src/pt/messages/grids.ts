import type { GameText } from "@wordgames/core/messages";
import { letters, plural, words } from "../counts.ts";

const HISTOGRAM = "Palavras com ajuda em cada vitória";
const WAYS = {
  easy: "Elas estão na horizontal ou na vertical.",
  normal: "Elas estão na horizontal, na vertical ou na diagonal para a direita.",
  hard: "Elas podem estar em qualquer direção, até de trás para a frente.",
};

export const crossword: GameText = {
  title: "Palavras cruzadas",
  summary: "Preencher a grade com as pistas",
  rules: () => [
    "Escreva na grade a palavra de cada pista. Não precisa pôr espaços nem acentos.",
    "Uma palavra errada fica até você trocar. Você ganha quando todas estiverem certas.",
  ],
  notes: [
    "Para escrever uma palavra em uma linha, diga antes a pista: 1h lontra, ou 2 vertical garça. Escreva _ para uma casa vazia.",
    "Conferir uma palavra ou revelar uma letra conta como ajuda nessa palavra.",
  ],
  prompt: "Sua resposta (assim: 1h lontra)",
  hintHelp: "Revela uma letra de uma palavra que ainda não está certa",
  commands: {
    check: "Marca as letras erradas das palavras completas, ou de uma só: /check 1h",
    reveal: "Revela uma letra: /reveal 1h, ou a palavra inteira: /reveal 1h all",
  },
  histogramTitle: HISTOGRAM,
  sentences: {
    across: "horizontal",
    down: "vertical",
    acrossHeading: "Horizontais",
    downHeading: "Verticais",
    right: "certa",
    wrong: "errada",
    revealed: "revelada",
    progress: (filled, entries) => `Preenchidas: ${filled} de ${words(entries)}`,
    notAMove: (example) => `Escreva o número e a direção da pista, e depois a resposta, assim: ${example} palavra`,
    noSuchEntry: (number) => `Essa pista não existe. Confira o número ${number} e a direção.`,
    whichWay: (number) =>
      `O ${number} vai nas duas direções. Escreva ${number}h para horizontal ou ${number}v para vertical.`,
    wrongLength: (entry, length) => `A ${entry} tem ${letters(length)}.`,
    alreadyThere: (entry) => `A ${entry} já tem essas letras.`,
    knownLetter: (entry, place, letter) => `Você já sabe que a letra ${place} da ${entry} é “${letter}”.`,
    written: (entry, word) => `${entry}: ${word}.`,
    changedOthers: (entries) => `Isso também mudou: ${entries}.`,
    fullButWrong: "A grade está cheia, mas há algum erro. Olhe de novo, ou confira suas respostas.",
    nothingToCheck: "Ainda não há nada para conferir.",
    allRight: "Essas letras estão certas.",
    wrongLetters: (count, entries) =>
      `Há ${plural(count, { one: "letra errada", other: "letras erradas" })} em: ${entries}.`,
    revealedLetter: (entry, place, letter) => `A letra ${place} da ${entry} é “${letter}”.`,
  },
};

export const search: GameText = {
  title: "Caça-palavras",
  summary: "Achar as palavras escondidas entre as letras",
  rules: ({ directions = "normal", cluesOnly }) => [
    `Ache ${cluesOnly ? "as palavras das pistas" : "as palavras"} na grade. ${WAYS[directions]}`,
    "Escolha a primeira e a última letra de uma palavra. Errar não custa nada.",
  ],
  notes: ["Em uma linha, escreva uma palavra e a primeira casa dela (lontra b4), ou as duas pontas (b4 g4)."],
  prompt: "Uma palavra e a primeira casa dela (assim: lontra b4)",
  hintHelp: "Mostra onde uma palavra começa",
  histogramTitle: HISTOGRAM,
  sentences: {
    progress: (found, all) => `Achadas: ${found} de ${words(all)}`,
    notAMove: "Escreva uma palavra e a primeira casa dela, assim: lontra b4. Ou escreva as duas pontas: b4 g4.",
    noSuchSquare: (square) => `Não existe a casa ${square} nesta grade.`,
    notALine: "Uma palavra fica em linha reta: na horizontal, na vertical ou na diagonal.",
    notListed: (text) => `“${text}” não é uma das palavras.`,
    notAt: (word, square) => `Não há “${word}” para achar em ${square}.`,
    foundAlready: (word) => `Você já achou “${word}”.`,
    found: (word, left) => `Você achou “${word}”. ${left === 1 ? "Falta" : "Faltam"} ${words(left)}.`,
    startsAt: (entry, square) => `“${entry}” começa em ${square}.`,
  },
};
