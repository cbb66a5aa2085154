import type { MenusPart } from "../../translation.ts";
import { letters, number, plural, pupils, words } from "../counts.ts";

const playsOf = (count: number, listSize: number): string => `Usa ${number(count)} de ${words(listSize)} da lista`;

export const menus: MenusPart = {
  menu: {
    resume: (title) => ({ label: "Continuar", summary: `Volte à sua partida de ${title}` }),
    daily: { label: "Desafios de hoje", summary: "Iguais para todo mundo, uma vez por dia" },
    statistics: { label: "Estatísticas", summary: "Suas vitórias, sequências e o que você mais erra" },
    player: (name) => ({ label: "Quem joga", summary: `Jogando como “${name}”: troque de pessoa` }),
    practise: { label: "Praticar", summary: "Escreva as palavras que você errou" },
    history: { label: "Histórico", summary: "Reveja uma partida antiga com o treinador" },
    coach: { label: "Treinador", summary: "Ajuda com uma partida que você joga em outro lugar" },
    report: { label: "Relatório da turma", summary: "Cada estudante, palavra por palavra" },
    settings: { label: "Configurações", summary: "Idiomas, desenho, modo difícil e tela" },
    usualLength: (length, count, listSize) => ({ label: letters(length), summary: playsOf(count, listSize) }),
    anyLength: (count, listSize) => ({ label: "O de cada palavra", summary: playsOf(count, listSize) }),
    dailyStatus: {
      new: "Ainda não jogado",
      playing: "Começado: continue",
      won: "Vitória",
      lost: "Derrota",
      quit: "Desistência",
    },
    questions: { mode: "Modo", theme: "Tema", level: "Nível", length: "Tamanho" },
    modes: {
      classic: { label: "Clássico", summary: "As regras de sempre" },
      fair: { label: "Justo", summary: "A palavra está num banco, e sempre dá para achá-la" },
      hard: { label: "Difícil", summary: "Você tem que usar de novo as letras que achar" },
      evil: { label: "Malvado", summary: "Não há palavra escolhida: o jogo foge de você" },
      twoPlayers: { label: "Em dupla", summary: "Um duelo: cada um escolhe a palavra na sua vez" },
    },
    anyTheme: { label: "Qualquer", summary: "Palavras de todo tipo" },
    themeSummary: (count) => `${words(count)} com pistas`,
    levels: {
      normal: { label: "Normal", summary: "Palavras do dia a dia" },
      easy: { label: "Fácil", summary: "Só as palavras mais comuns" },
      hard: { label: "Raras", summary: "Palavras menos comuns" },
    },
  },
  settings: {
    names: {
      player: { label: "Quem joga", summary: "De quem são estas partidas" },
      lang: { label: "Palavras", summary: "O idioma das palavras" },
      "ui-lang": { label: "Mensagens", summary: "O idioma dos menus e das mensagens" },
      figure: { label: "Desenho", summary: "O que os erros desenham" },
      hard: { label: "Modo difícil", summary: "É preciso usar de novo as letras achadas" },
      look: { label: "Aparência", summary: "Clara ou escura" },
      animation: { label: "Animação", summary: "Os quadradinhos viram um por um" },
      "high-contrast": { label: "Alto contraste", summary: "Quadradinhos azuis e laranja, sem texto cinza" },
      ascii: { label: "Só ASCII", summary: "Desenha com caracteres simples" },
      "screen-reader": { label: "Leitor de tela", summary: "Frases no lugar dos desenhos" },
    },
    values: {
      gallows: "Forca",
      snowman: "Boneco de neve",
      flower: "Flor",
      system: "Automático",
      light: "Clara",
      dark: "Escura",
      on: "Sim",
      off: "Não",
    },
    notASetting: (name, names) => `A configuração “${name}” não existe. As configurações são ${names.join(", ")}.`,
    notAValue: (name, values) => `A configuração ${name} aceita estes valores: ${values.join(", ")}.`,
  },
  statistics: {
    figures: {
      played: "Partidas",
      won: "Vitórias",
      streak: "Sequência atual",
      bestStreak: "Melhor sequência",
      dailyStreak: "Dias seguidos",
      daily: "Desafios diários",
      practice: "Outras partidas",
      bestScore: "Maior pontuação",
      assisted: "Vitórias com ajuda",
      missed: "Mais erradas",
    },
    won: (count, percent) => `${number(count)} (${percent}%)`,
    dailyStreak: (days, best) =>
      plural(days, { one: "dia", other: "dias" }) + (best > days ? ` (recorde: ${best})` : ""),
    wonOfPlayed: (won, played) => `venceu ${number(won)} de ${number(played)}`,
    histograms: { guesses: "Vitórias por tentativas", wrong: "Vitórias por erros" },
    allGames: "Todos os jogos",
    heading: (player) => `Estatísticas de ${player}`,
    everyone: (players) => `Todo mundo (${plural(players, { one: "pessoa", other: "pessoas" })})`,
    noGames: (player) =>
      player === undefined ? "Ninguém terminou uma partida ainda." : `${player} ainda não terminou nenhuma partida.`,
    today: "hoje",
    nextPuzzle: (hours, minutes) =>
      `O próximo desafio chega em ${[hours && plural(hours, { one: "hora", other: "horas" }), minutes && plural(minutes, { one: "minuto", other: "minutos" })].filter(Boolean).join(" e ")}.`,
    stillToPlay: (titles) => `Falta jogar hoje: ${titles.join(", ")}.`,
    allPlayed: "Você jogou todos os desafios de hoje.",
  },
  practice: {
    due: (count) => `${words(count)} para revisar`,
    nextDue: (day, isTomorrow) => `Nada para revisar. A próxima palavra volta ${isTomorrow ? "amanhã" : `em ${day}`}`,
    nothingToPractise: "Nada para revisar. As palavras que você erra ou acerta com ajuda voltam aqui",
  },
  report: {
    title: "Relatório da turma",
    scope: (pupilCount, wordCount, lists, days) =>
      `${pupils(pupilCount)}, de menos para mais acertos, e ${words(wordCount)}, da mais difícil à mais fácil.` +
      (lists.length > 0 ? ` De ${lists.slice(0, 3).join(", ")}${lists.length > 3 ? " e outras listas" : ""}.` : "") +
      (days ? ` Partidas de ${days[0]}${days[0] === days[1] ? "" : ` a ${days[1]}`}.` : ""),
    pupil: "Estudante",
    results: { right: "acertou de primeira", helped: "acertou com ajuda", missed: "errou", unplayed: "não jogou" },
    misspellings: "Erros de grafia mais comuns",
    nothing: "Ninguém terminou uma partida ainda.",
    cut: (pupilCount, wordCount) => `Aqui só há espaço para ${pupils(pupilCount)} e ${words(wordCount)}.`,
  },
};
