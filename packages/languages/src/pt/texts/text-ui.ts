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
    anyLength: "Para jogar cada palavra da lista no seu próprio tamanho, acrescente --any-length.",
  },
  board: {
    word: (drawn) => `Palavra: ${drawn}`,
    letters,
    hiddenLetter: "_ é uma letra escondida",
    wordLength: (count) => `A palavra tem ${letters(count)}.`,
    legend: "(G certa, Y fora do lugar, - ausente)",
    bank: (words) => `Banco: ${words}`,
    absent: (absent) => `Não estão na palavra: ${absent}`,
  },
  menu: {
    moreWays: { label: "Mais modos", summary: "Modo justo, modo malvado, em dupla, temas, níveis" },
    game: "Jogo",
    chooseOrQuit: (count) => `Escolha de 1 a ${count}, ou q para sair`,
    chooseOrBack: (count) => `Escolha de 1 a ${count}, ou q para voltar`,
    notOffered: "Isso não está no menu.",
    goOn: "Aperte Enter para continuar",
    askDay: "Um dia, < ou > para outro mês, ou q para voltar",
    askPath: "O caminho do arquivo",
  },
  statistics: { everyone: "Para as partidas de todo mundo: wordgames stats --all" },
  history: {
    earlier: { label: "Anteriores", summary: "As partidas antes destas" },
    howToChoose: "Para analisar uma, informe o número: wordgames review 1",
  },
  report: {
    noGames: "Nenhuma partida foi terminada com essas palavras e datas.",
    cut: (words) =>
      `Aqui só ${agree(words, { one: "cabe a mais difícil", other: `cabem as ${words} mais difíceis` })}. --words e --since reduzem o relatório, e --csv traz todas.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Digite cada tentativa e suas cores (G certa, Y fora do lugar, - ausente), assim: prato -Y--G",
      "in-place": "Digite cada tentativa e as letras que estavam no lugar, assim: janela _a__l_",
      occurrences:
        "Digite o que você já tem da palavra, como _a__e, e depois as letras erradas. Só Enter não muda nada.",
    },
    title: (game) => `Treinador de ${game}`,
    commands: "/undo (desfazer)  /words (todas as que se encaixam)  /quit (sair)",
    askRow: (row) => `Linha ${row}`,
    askFeedback: (guess) => `Resultado de “${guess}”`,
    askPattern: "A palavra até agora",
    askMissed: "Novas letras erradas",
    missed: (missed) => `Letras erradas: ${missed}`,
    notKept: "Isso não foi anotado: digite de novo, ou desfaça algo anterior com /undo.",
    nothingToUndo: "Não há nada para desfazer.",
  },
  check: {
    labels: { file: "Arquivo", format: "Formato", encoding: "Codificação", columns: "Colunas", language: "Idioma" },
    headings: { clues: "Pistas", games: "Jogos", notation: "Formas abreviadas", notes: "Observações" },
    columns: (word, clue) => `palavras: ${word}; pistas: ${clue ?? "nenhuma"}`,
    language: (tag) => `${tag} (mude com --lang)`,
    words,
    withClues: (count) => `${number(count)} com pista`,
    groups: (count) => plural(count, { one: "grupo", other: "grupos" }),
    lengths: (min, max) => `palavras soltas de ${min} a ${max} letras`,
    usualLength: (usual, min, max) => `palavras soltas de ${usual} letras, ou de ${min} a ${max} com --length`,
    line: (line, text) => `linha ${line}: “${text}”`,
    gives: "dá",
    skipped: (count) => (count > 0 ? `Sem uso: ${entries(count)}` : "Nada foi ignorado."),
  },
};
