import type { WorksheetTexts } from "../../en/texts/worksheets.ts";
import { number, plural } from "../counts.ts";

const pages = (count: number): string => plural(count, { one: "página", other: "páginas" });

export const texts: WorksheetTexts = {
  name: "Nome",
  date: "Data",
  answers: "Gabarito",
  version: (copy) => `Folha ${copy}`,
  part: (part, parts) => `Parte ${part} de ${parts}`,
  bank: "Banco de palavras",
  crossword: {
    title: "Palavras cruzadas",
    summary: "Uma grade para preencher com pistas, um banco de palavras ou os dois.",
    byClues: "Leia cada pista e escreva a palavra na grade, uma letra em cada quadrado.",
    byBank: "Encaixe todas as palavras do banco na grade, uma letra em cada quadrado.",
    byBoth: "Ache no banco a palavra de cada pista e escreva-a na grade.",
    across: "Horizontais",
    down: "Verticais",
    key: "Espaços, hifens e apóstrofos não ocupam quadrado.",
  },
  search: {
    title: "Caça-palavras",
    summary: "As palavras ficam escondidas em uma grade de letras.",
    findWords: "Ache e circule cada palavra.",
    findAnswers: "Circule a palavra de cada pista.",
    ways: {
      easy: "Procure na horizontal e na vertical.",
      normal: "Procure na horizontal, na vertical e na diagonal.",
      hard: "Procure em todas as direções, até de trás para a frente.",
    },
    key: "Cada palavra está circulada, com o número dela na primeira letra.",
  },
  unscramble: {
    title: "Letras embaralhadas",
    summary: "As letras de cada palavra ficam fora de ordem.",
    instruction: "Coloque as letras em ordem e escreva cada palavra na linha dela.",
    key: "Com as mesmas letras, alguém pode formar outra palavra que existe.",
  },
  practice: {
    title: "Treino de ortografia",
    instruction: "Olhe a palavra. Cubra. Escreva. Confira e marque o quadrado se estiver certa.",
    look: "Olhe, cubra",
    write: "Escreva, confira",
  },
  spell: {
    title: "Ditado de palavras",
    summary: "Uma página para treinar, um teste e as palavras para você ler em voz alta.",
    instruction: "Escreva cada palavra na linha dela.",
    key: "Leia o número, a palavra, a frase ou a pista, e a palavra de novo.",
    readAll: "A lista não tem pistas nem frases, então dite as palavras pelo gabarito.",
    readOut: (words) => `Estas não têm pista nem frase no teste, então dite-as: ${words}.`,
    ownOrder: "Cada folha tem a sua ordem, então dite uma folha de cada vez.",
  },
  leftOut: {
    noClue: (words) => `Ficaram de fora, por falta de pista: ${words}.`,
    length: (words) => `Ficaram de fora, por serem curtas ou longas demais para uma grade: ${words}.`,
    oneLetter: (words) => `Ficaram de fora, por não terem letras para embaralhar: ${words}.`,
    noPlace: (words) => `Ficaram de fora, por não se encaixarem na grade: ${words}.`,
  },
  skipped: (texts) => `Não foram lidos como palavras: ${texts}.`,
  notesFollow: "A próxima página traz as palavras que ficaram de fora.",
  bankAdded: (words) => `A folha tem um banco de palavras, porque estas não têm pista: ${words}.`,
  split: (parts) => `A lista não cabe em uma página, então está em ${number(parts)} partes.`,
  fewerCopies: (copies) =>
    `Esta lista só rende ${plural(copies, { one: "folha", other: "folhas diferentes" })}. Mais palavras rendem mais.`,
  noWords: "Nenhuma palavra desta lista serve para esta folha.",
  tooManyWords: (words, most) =>
    `Esta lista tem ${number(words)} palavras, e as folhas aceitam até ${number(most)}. Use uma lista menor, como a de uma semana.`,
  tooManyCopies: (most) => `Você pode fazer até ${number(most)} folhas diferentes de uma vez.`,
  clueTooLong: (words, most) =>
    `Em uma folha, uma pista ou frase pode ter até ${number(most)} caracteres. Encurte a de: ${words}.`,
  made: (forPupils, keys) => `${pages(forPupils)} para a turma e depois ${pages(keys)} de gabarito.`,
  wrote: (file, seed) => `O arquivo ${file} foi gravado, com a semente ${seed}.`,
  screen: {
    kind: "Tipo de folha",
    title: "Título",
    copies: "Folhas diferentes",
    copiesMeans: "Com mais de uma, ninguém copia de quem está ao lado. Cada uma tem o seu gabarito.",
    bank: "Dar um banco de palavras",
    clues: { search: "Dar as pistas em vez das palavras", unscramble: "Dar as pistas" },
    lowerCase: "Minúsculas em vez de maiúsculas",
    directions: "Direções",
    levels: { easy: "Fácil", normal: "Normal", hard: "Difícil" },
    print: "Imprimir",
    save: "Salvar uma página para imprimir",
    shuffle: "Embaralhar de novo",
    working: "Preparando as folhas…",
    failed: "Não foi possível preparar as folhas. Verifique a conexão e recarregue a página.",
    preview: "Prévia da primeira folha e do gabarito",
  },
};
