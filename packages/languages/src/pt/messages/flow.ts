import type { FlowPart } from "../../translation.ts";
import { agree, attempts, letters, mistakes, number, plural, words } from "../counts.ts";

const RESULT_FAULTS = {
  damaged: "está com defeito ou incompleto. Peça o código de novo",
  newer: "é de uma versão mais nova do wordgames",
  "too-large": "é longo demais para ser um resultado",
};

export const flow: FlowPart = {
  series: {
    title: ({ title, evil, fair, hard, daily }) =>
      [
        `${title}${daily ? " do dia" : ""}`,
        evil && "modo malvado",
        fair && !daily && "modo justo",
        hard && "modo difícil",
        daily,
      ]
        .filter(Boolean)
        .join(", "),
    welcome: (title) => `Vamos jogar ${title}!`,
    askLetter: "Tente uma letra",
    askWord: (length) => `Digite uma palavra de ${letters(length)}`,
    askSpelling: "Escreva a palavra",
    askReady: "Olhe a palavra e aperte Enter",
    wordShown: "Escreva a palavra que você viu",
    listen: "Ouça a palavra",
    needsCapital: (written) => `Lembre-se da maiúscula: ${written}`,
    alsoRight: (typed) => `“${typed}” também está certo.`,
    askSecret: "Digite uma palavra secreta (ela fica escondida)",
    askClue: "Se quiser, dê uma pista, assim: “lontra: ela nada”.",
    askAgain: "Jogar de novo?",
    yes: ["s", "sim", "yes"],
    no: ["não", "nao", "sair", "no", "q", "quit"],
    notYesOrNo: "Digite s para continuar jogando ou n para parar.",
    twoPlayers: "Uma pessoa digita uma palavra secreta enquanto a outra não olha.",
    alreadyPlayed: "Você já jogou este desafio. Veja como foi.",
    tooLateForHard: "Você começou este desafio sem o modo difícil, então ele fica desligado.",
    resumed: "Que bom que você voltou! Sua partida está como você deixou.",
    playedElsewhere:
      "Você também jogou esta partida em outra janela, então essa tentativa não valeu. Veja como a partida está agora.",
    clue: (clue) => `Pista: ${clue}`,
    noClue: "Esta palavra não tem pista.",
    noEvilClue: "Não há pista, porque no modo malvado o jogo ainda não escolheu a palavra.",
    noHint: "Não há dica, porque o treinador não conhece palavras neste alfabeto.",
    actions: {
      help: "regras",
      clue: "pista",
      hint: "dica",
      "give-up": "desistir",
      "play-again": "de novo",
      stop: "parar",
      leave: "sair",
      review: "análise",
      share: "compartilhar",
    },
    unknownCommand: (commands) => `Esse comando não vale aqui. Tente ${commands.join(", ")}.`,
    helpTitle: (title) => `Como jogar ${title}`,
    helpHeadings: ["Comando", "O que faz"],
    help: {
      solve: "Arrisca a palavra inteira, escrita depois de /solve",
      clue: "Mostra o que a palavra quer dizer",
      hint: "Dá uma dica pequena. Peça de novo para ganhar uma maior",
      "give-up": "Desiste desta partida",
      review: "No fim, o treinador analisa suas tentativas",
      share: "No fim, dá um resultado para mandar a alguém (ou /share plain)",
    },
    helpFooter: "Se o jogo não aceitar uma tentativa, você não perde nada.",
    helpAssists: "Se você pedir uma pista ou uma dica, o resultado mostra que teve ajuda.",
    gaveUp: "Você desistiu.",
    lost: "Você perdeu.",
    wonWithWords: (count) => `Você venceu em ${attempts(count)}!`,
    wonWithLetters: (count) => `Você venceu! Completou a palavra em ${attempts(count)}.`,
    foundAll: (count) => (count === 1 ? "Você acertou a palavra!" : `Você acertou as ${count} palavras!`),
    foundSome: (found, all) => `Você acertou ${found} de ${words(all)}.`,
    reveal: (secrets) =>
      `${agree(secrets.length, { one: "A palavra era", other: "As palavras eram" })} “${secrets.join("”, “")}”.`,
    score: (score) => `Pontos: ${score}`,
    assisted: "Você teve a ajuda de uma pista ou de uma dica.",
    notSaved: (cause) => `Não foi possível salvar a partida: ${cause}`,
    gameSaved: () => "Sua partida está salva.",
    placeSaved: () => "O ponto da lista em que você parou está salvo.",
    highestScore: (score) => `Sua maior pontuação: ${score}`,
    farewell: (player) => (player === undefined ? "Valeu por jogar!" : `Valeu por jogar, ${player}!`),
  },
  dealing: {
    emptyList: (title) => `A lista está vazia, então não há palavras para ${title}.`,
    noneSuits: (title, example, reason) =>
      `Nenhuma palavra desta lista serve para ${title}. Por exemplo, “${example}” não serve porque ${reason}.`,
    noneOfLength: (title, length, lengths) =>
      `Esta lista não tem palavras de ${letters(length)} para ${title}. Escolha um destes tamanhos: ${lengths.join(", ")}.`,
    tooFew: (title, needed) =>
      `O jogo ${title} precisa de ${words(needed)} do mesmo tamanho. Esta lista não tem tantas.`,
    lengthOutOfRange: (title, length, min, max) =>
      `O jogo ${title} usa palavras de ${min === max ? "" : `${min} a `}${letters(max)}, não de ${length}.`,
    badSecret: (reason) => `Essa palavra não serve, porque ${reason}.`,
    suitable: (title, count, listSize) =>
      `Esta partida de ${title} pode usar ${number(count)} de ${words(listSize)} da lista.`,
    leftOut: (word, reason) => `“${word}” ficou de fora, porque ${reason}.`,
    withoutClue: (list) => `De fora, por falta de pista: ${list.join(", ")}.`,
    withoutPlace: (list) => `De fora, por falta de lugar na grade: ${list.join(", ")}.`,
    progress: (word, size) => `palavra ${word} de ${size}`,
    listEnded: (found, played) => `Essa foi a última palavra. Você acertou ${found} de ${played}.`,
    listStopped: (found, played, size) =>
      `Você parou depois da palavra ${played} de ${size}. Acertou ${found} de ${played}.`,
    missed: (missed) => `Palavras que você errou: ${missed.join(", ")}.`,
    askNextWord: "Ir para a próxima palavra?",
    askListAgain: "Jogar a lista de novo?",
    askMissedAgain: (count) =>
      `Tentar de novo ${agree(count, { one: "a palavra", other: `as ${count} palavras` })} que você errou?`,
  },
  sharing: {
    title: "Compartilhe seu resultado",
    heading: (title, verdicts) => `${title}: ${verdicts.join(", ")}`,
    gaveUp: (count) => (count === 0 ? "desisti sem tentar" : `desisti depois de ${attempts(count)}`),
    wonIn: (count) => `venci em ${attempts(count)}`,
    withWrongGuesses: (won, wrong) =>
      `${won ? "venci" : "perdi"} ${wrong === 0 ? "sem erros" : `com ${mistakes(wrong)}`}`,
    score: (score) => plural(score, { one: "ponto", other: "pontos" }),
    assisted: "com ajuda",
    wordsFound: (found, all) => `${found} de ${words(all)}`,
    legendOfWords: "(G certa, Y com ajuda, - faltou)",
    legend: (hasElsewhere) => (hasElsewhere ? "(G certa, Y lugar errado, - fora da palavra)" : "(G certa, - errada)"),
    invitation: ({ game, code, evil, bundled }) => [
      evil ? "Jogue com a mesma palavra, sem o modo malvado:" : "Jogue a mesma partida:",
      bundled ? `wordgames ${game} --puzzle ${code}` : code,
    ],
    notACode: "Isso não é um código de partida. Veja se você copiou o código inteiro.",
    codeOfOtherGame: (title) => `Esse código é do jogo ${title}.`,
    codeOfUnknownGame: (name) =>
      `Esse código é ${name ? `do jogo “${name}”,` : "de um jogo"} que não está carregado aqui.`,
  },
  classroom: {
    badList: {
      damaged: "Este link ou página está com defeito. Pode estar faltando um pedaço. Peça de novo.",
      newer:
        "Este link ou página é de uma versão mais nova do wordgames. Recarregue a página ou peça o jogo em um arquivo.",
      "too-large": "Esta lista é grande demais para um link ou uma página.",
    },
    badResult: (fault, start, line) => `O código ${start}... da linha ${line} ${RESULT_FAULTS[fault]}.`,
    resultOfUnknownGame: (game, start, line) =>
      `O código ${start}... na linha ${line} é do jogo “${game}”, que não está carregado aqui.`,
    noProof: "O código de resultado mostra se houve erro ao copiar. Ele não impede que alguém trapaceie.",
  },
};
