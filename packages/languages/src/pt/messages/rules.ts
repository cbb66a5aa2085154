import type { RulesPart } from "../../translation.ts";
import { attempts, letters, mistakes, plural } from "../counts.ts";
import { crossword, search } from "./grids.ts";

const EVIL_RULE = "Este jogo é malvado! Ele troca de palavra para fugir de você, mas nunca mente.";
const SOLVE_NOTE = "Você também pode arriscar a palavra inteira. Se acertar, vence. Se errar, gasta uma tentativa.";
const NAME_RULE = "de 1 a 8 letras minúsculas, sem acento";
const LENGTH_PROBLEMS = { empty: "Você não digitou nada", short: "Faltam letras", long: "Há letras demais" };
const NAME_FAULTS = {
  empty: "Você não digitou um nome",
  "not-a-to-z": "Esse nome tem número, espaço, acento, cedilha ou outro sinal",
  "too-long": "Esse nome é comprido demais",
  capital: "Esse nome tem letra maiúscula",
};

const letterRule = (syllableKeys: boolean | undefined): string =>
  `Tente uma letra de cada vez. Pode ser maiúscula ou minúscula.${syllableKeys ? " Cada letra mostra as sílabas que começam com ela." : ""}`;

export const rules: RulesPart = {
  games: {
    hangman: {
      title: "Forca",
      summary: "Descubra a palavra antes que o desenho fique pronto",
      allowance: "Erros restantes",
      rules: (view) => [
        letterRule(view.syllableKeys),
        `Cada letra errada aumenta o desenho. Com ${mistakes(view.allowed ?? 0)}, você perde.`,
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [SOLVE_NOTE],
    },
    guess: {
      title: "Palavra oculta",
      summary: "Descubra a palavra letra por letra, sem perder",
      allowance: "Tentativas restantes",
      rules: (view) => [
        letterRule(view.syllableKeys),
        view.allowed === null
          ? "Use quantas tentativas precisar."
          : `Você pode tentar ${letters(view.allowed)}. Acertando ou errando, o desenho aumenta.`,
      ],
      notes: [SOLVE_NOTE],
    },
    learndle: {
      title: "Learndle",
      summary: "Tente a palavra e veja quais letras estão certas",
      rules: (view) => [
        "Digite o mesmo número de letras da palavra. Vale qualquer letra.",
        "Você vê as que estão no lugar certo. Quanto antes vencer, mais pontos ganha.",
        ...(view.bank ? ["A palavra é uma das que estão na tela. Escolhendo bem, você sempre acerta."] : []),
      ],
      notes: [
        "Você tem 3 tentativas para uma palavra de 4 letras, 4 para uma de 5 e 5 para uma de 6.",
        "Cada vitória vale 10 pontos, e mais 10 para cada tentativa que sobrar.",
      ],
      consolation: (view) =>
        view.bank ? undefined : "No Learndle é preciso um pouco de sorte. No modo justo sempre dá para vencer.",
    },
    tiles: {
      title: "Quadradinhos",
      summary: "Ache a palavra com a ajuda das cores",
      rules: (view) => [
        `Digite uma palavra, em maiúsculas ou minúsculas. ${view.allowed === null ? "Tente quantas vezes quiser" : `Você tem ${attempts(view.allowed)}`}.`,
        "Você vê se cada letra está certa, no lugar errado ou fora da palavra.",
        ...(view.hard ? ["Modo difícil: use todas as letras que já achou e deixe as certas no lugar."] : []),
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [
        "Se você digitar duas letras iguais e a palavra só tiver uma, só uma delas é marcada.",
        "Imagine que a palavra é “roupa” e você tenta “carro”. O primeiro r está no lugar errado. O segundo está fora da palavra.",
      ],
    },
    spell: {
      title: "Ortografia",
      summary: "Leia a pista e escreva a palavra",
      rules: ({ strict }) => [
        strict
          ? "Escreva a palavra do jeito exato. Os acentos e as maiúsculas contam."
          : "Escreva a palavra com os acentos certos. Pode usar maiúsculas ou minúsculas.",
        "Você tem duas tentativas. Se errar, o jogo mostra onde foi o erro.",
      ],
      notes: [
        "Se a palavra não tem pista, primeiro você olha para ela. Depois ela some, e você escreve.",
        "Se você escrever outra palavra que existe, não gasta a tentativa e ainda vê a primeira letra. Isso não vale na correção rigorosa.",
      ],
      sentences: {
        otherWord: (guess, letter) =>
          `“${guess}” existe, mas a palavra é outra. Ela começa com “${letter}”. Você não gastou a tentativa.`,
        firstLetter: (letter) => `Começa com “${letter}”.`,
      },
    },
    unscramble: {
      title: "Letras embaralhadas",
      summary: "Ponha as letras de uma palavra em ordem",
      rules: () => [
        "As letras estão embaralhadas. Digite a palavra, em maiúsculas ou minúsculas.",
        "Você tem três tentativas. Formar outra palavra que existe não gasta nenhuma.",
      ],
      notes: ["Os espaços e os hifens já estão no lugar. Você não precisa digitar espaços, hifens nem acentos."],
      prompt: "Ponha as letras em ordem",
      hintHelp: "Põe mais uma letra no lugar",
      sentences: {
        letters: "Letras",
        otherLetters: "Use todas as letras que estão na tela, e só elas.",
        otherWord: (guess, beginning) =>
          `“${guess}” também existe, mas a palavra começa com “${beginning}”. Você não gastou a tentativa.`,
        placed: (letter, place) => `A ${place}ª letra é “${letter}”.`,
        noMoreHints: "Só falta colocar uma letra. Digite a palavra inteira.",
        oneLetter: "só tem letras iguais",
      },
    },
    crossword,
    search,
  },
  refusals: {
    gameOver: "Esta partida terminou.",
    wrongLength: (problem, length) =>
      `${LENGTH_PROBLEMS[problem]}. Digite ${length === 1 ? "uma letra" : letters(length)}.`,
    severalLetters: "Digite só uma letra. Para arriscar a palavra inteira, use /solve.",
    notASpelling: (problem) => `${LENGTH_PROBLEMS[problem]}. Escreva a palavra.`,
    notALetter: "Isso não é uma letra.",
    onlyLetters: "Use só letras.",
    startsNoSyllable: "Nenhuma sílaba começa com essa letra. Tente uma consoante inicial ou uma sílaba inteira.",
    repeated: (guess) => `Você já tentou “${guess}”.`,
    notAWord: (guess) => `“${guess}” não está no dicionário.`,
    mustKeep: (letter, place) => `Modo difícil: a ${place}ª letra tem que ser “${letter}”.`,
    mustUse: (letter, again) => `Modo difícil: você tem que usar ${again ? "mais um" : "o"} “${letter}”.`,
  },
  words: {
    noLetters: "não tem letras",
    tooLong: (most) => `tem mais de ${letters(most)}`,
    hasDigit: "tem um número",
    hasSign: (sign) => `tem “${sign}”, que não é uma letra`,
    hasInvisible: "tem um sinal invisível",
    notOfLengths: (min, max) => `não é uma única palavra de ${min === max ? "" : `${min} a `}${letters(max)}`,
    notOfLength: (length) => `não tem ${letters(length)}`,
    tooManyDifferentLetters: (most) =>
      `tem mais de ${plural(most, { one: "letra diferente", other: "letras diferentes" })}`,
    notAsManyWords: (count) => `não são ${count} palavras diferentes do mesmo tamanho`,
    notForGrid: (fewest, most) => `uma palavra em uma grade precisa ter de ${fewest} a ${most} letras`,
    noClue: "não tem pista",
  },
  lists: {
    title: "parece um título",
    sentence: "parece uma frase",
    detail: "faz parte do item anterior",
    damaged: "tem um caractere com defeito",
    splitLines(examples, count) {
      const named = examples.map(({ line, text }) => `linha ${line} “${text}”`).join(", ");
      const more = count - examples.length;
      return `Dividido em palavras soltas: ${named}${more > 0 ? ` e mais ${plural(more, { one: "linha", other: "linhas" })}` : ""}.`;
    },
    prose: "Isto parece um texto, não uma lista. Cada palavra dele entra no jogo.",
    skippedUnlisted: (count) =>
      `Os itens ignorados são muitos e não cabem todos aqui. Há mais ${plural(count, { one: "item", other: "itens" })}.`,
  },
  names: {
    askShortName: `Seu nome (${NAME_RULE})`,
    notAShortName: (fault) => `${NAME_FAULTS[fault]}. Use ${NAME_RULE}.`,
    notAName: (most) => `Digite um nome com 1 a ${most} letras, números ou sinais, em uma linha só.`,
  },
  board: {
    letterFound: (letter, times) => `Sim, o “${letter}” aparece ${times > 1 ? `${times} vezes ` : ""}na palavra.`,
    letterAbsent: (letter) => `A palavra não tem “${letter}”.`,
    wrongWord: (word) => `Não, a palavra não é “${word}”.`,
    rowFound: (right, elsewhere) =>
      `${right === 0 ? "Nenhuma letra está" : plural(right, { one: "letra está", other: "letras estão" })} no lugar certo.` +
      (elsewhere > 0 ? ` ${plural(elsewhere, { one: "está", other: "estão" })} no lugar errado.` : ""),
    rowShows: (guess, feedback) => `“${guess}”: ${feedback}.`,
    slip(slip, letter, before, place) {
      if (slip !== "missing") return `a ${place}ª letra, “${letter}”, está ${slip === "extra" ? "sobrando" : "errada"}`;
      if (before === "_") return "falta mais uma";
      return `falta uma letra ${before === undefined ? "no começo" : `depois do “${before}”`}`;
    },
    misspelled: (slips) =>
      slips.length > 3 ? "Não foi desta vez. Várias letras estão erradas." : `Quase: ${slips.join("; ")}.`,
    boardsSolved: (solved, boards) =>
      `Você resolveu ${solved} de ${plural(boards, { one: "tabuleiro", other: "tabuleiros" })}.`,
    facts: {
      progress: "Lista",
      remaining: "Tentativas restantes",
      tried: "Letras usadas",
      found: "Você já achou",
      offer: "Pontos em jogo",
      best: "Recorde até agora",
    },
    noneTried: "nenhuma",
    wrongWords: "Palavras erradas",
    marks: {
      right: "certa",
      elsewhere: "lugar errado",
      absent: "fora da palavra",
      miss: "aqui não",
      untried: "não usada",
      changed: "errada",
      extra: "sobrando",
      missing: "falta uma letra",
    },
    blank: "vazio",
    separators: { " ": "espaço", "-": "hífen", "'": "apóstrofo", "·": "ponto médio" },
    spokenWord: (cells) =>
      `A palavra tem ${plural(cells.length, { one: "casa", other: "casas" })}: ${cells.join(", ")}.`,
    spokenRow: (attempt, guess, tiles) => `Tentativa ${attempt}, ${guess}: ${tiles.join(", ")}.`,
    spokenBoard: (board) => `Tabuleiro ${board}.`,
    spokenBank: (bank) => `Palavras para escolher: ${bank.join(", ")}.`,
  },
};
