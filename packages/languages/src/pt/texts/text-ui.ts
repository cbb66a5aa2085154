import type { TextUiTexts } from "../../en/texts/text-ui.ts";
import { agree, entries, letters, number, plural, words } from "../counts.ts";

export const texts: TextUiTexts = {
  warning: (text) => `Aviso: ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, partida ${number}`,
    playingAs: (player) => `(jogando como ${player})`,
    commands: (commands) => `Comandos: ${commands}`,
    wholeWord: "PALAVRA",
    meaning: (definition) => `Significado: ${definition}`,
    orNext: (next, question) => `[Tecla Enter] ${next}. ${question}`,
    anyLength: "Para jogar também as palavras mais curtas e as mais compridas, acrescente --any-length.",
  },
  board: {
    word: (drawn) => `Palavra: ${drawn}`,
    letters,
    toFind: "Falta achar:",
    hiddenLetter: "_ é uma letra escondida",
    wordLength: (count) => `A palavra tem ${letters(count)}.`,
    legend: "(G certa, Y lugar errado, - fora da palavra)",
    bank: (words) => `Escolha entre: ${words}`,
    absent: (absent) => `Fora da palavra: ${absent}`,
  },
  menu: {
    moreWays: { label: "Mais modos", summary: "Modo justo, modo malvado, duas pessoas, temas, níveis" },
    game: "Jogo",
    chooseOrQuit: (count) => `Escolha de 1 a ${count}, ou q para sair`,
    chooseOrBack: (count) => `Escolha de 1 a ${count}, ou q para voltar`,
    notOffered: "Isso não está no menu.",
    goOn: "Aperte Enter para continuar",
    askDay: "Digite um dia, < ou > para mudar de mês, ou q para voltar",
    askPath: "Onde está o arquivo",
  },
  statistics: { everyone: "Para ver as partidas de todo mundo: wordgames stats --all" },
  history: {
    earlier: { label: "Anteriores", summary: "As partidas antes destas" },
    howToChoose: "Para rever uma partida, acrescente o número dela: wordgames review 1",
  },
  report: {
    noGames: "Ninguém terminou uma partida com essas palavras nessas datas.",
    cut: (words) =>
      `Aqui só ${agree(words, { one: "cabe a mais difícil", other: `cabem as ${words} mais difíceis` })}. Use --words ou --since para ver menos, ou --csv para ver todas.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Digite cada tentativa e as cores dela (G certa, Y lugar errado, - fora da palavra), assim: prato -Y--G",
      "in-place": "Digite cada tentativa e as letras que estavam certas, assim: janela _a__l_",
      occurrences:
        "Digite o que você já tem da palavra, como _a__e, e depois as letras erradas. Se nada mudou, só aperte Enter.",
    },
    title: (game) => `Treinador de ${game}`,
    commands: "/undo (desfazer)  /words (palavras possíveis)  /quit (sair)",
    askRow: (row) => `Linha ${row}`,
    askFeedback: (guess) => `O que “${guess}” mostrou`,
    askPattern: "A palavra até agora",
    askMissed: "Novas letras erradas",
    missed: (missed) => `Letras erradas: ${missed}`,
    notKept: "Isso não foi anotado. Digite de novo, ou use /undo para desfazer a linha anterior.",
    nothingToUndo: "Não há nada para desfazer.",
  },
  check: {
    labels: { file: "Arquivo", format: "Formato", encoding: "Codificação", columns: "Colunas", language: "Idioma" },
    headings: {
      doubts: "Dúvidas",
      clues: "Pistas",
      games: "Jogos",
      notation: "Lido dos parênteses e sinais",
      notes: "Observações",
    },
    columns: (word, clue) => `palavras: ${word}; pistas: ${clue ?? "nenhuma"}`,
    language: (tag) => `${tag} (mude com --lang)`,
    words,
    withClues: (count) => `${number(count)} com pista`,
    groups: (count) => plural(count, { one: "grupo", other: "grupos" }),
    lengths: (min, max) => `palavras soltas de ${min} a ${max} letras`,
    needClues: "as que têm pista; as definições incluídas podem somar mais",
    usualLength: (usual, min, max) => `palavras soltas de ${usual} letras, ou de ${min} a ${max} com --length`,
    line: (line, text) => `linha ${line}: “${text}”`,
    gives: "dá",
    skipped: (count) =>
      count > 0 ? `${entries(count)} ${agree(count, { one: "ignorado", other: "ignorados" })}` : "Nada foi ignorado.",
  },
};
