import type { DoubtTexts } from "../../en/texts/doubts.ts";
import { agree, entries, plural } from "../counts.ts";

export const texts: DoubtTexts = {
  doubted: (count, file) => `${plural(count, { one: "dúvida", other: "dúvidas" })} sobre ${file}`,
  undoubted: (file) => `Nenhuma dúvida sobre ${file}`,
  readAs: (found) => `A leitura deu ${found}:`,
  moreDoubts: (count, command) => `Há mais ${count}. Para ver todas: ${command}`,
  settle: (command) => `Para resolver de vez, salve uma cópia limpa: ${command}`,
  question: "Está certo assim?",
  prompt: (count) => `Aperte Enter para continuar, ou escolha de 1 a ${count}`,
  choices: {
    accept: { label: "Continuar", summary: "Use a lista como ela aparece" },
    columns: { label: "Outras colunas", summary: "Escolha onde estão as palavras e as pistas" },
    phrases: { label: "Linhas inteiras", summary: "Cada linha vira um item só" },
    group: { label: "Um grupo", summary: "Use só uma parte do arquivo" },
    first: { label: "Como no início", summary: "Volte à primeira leitura" },
    stop: { label: "Parar", summary: "Não use este arquivo" },
  },
  whichWords: "Em que coluna estão as palavras?",
  whichClues: "Em que coluna estão as pistas?",
  whichGroup: "Qual grupo?",
  nothingWritten: "Nada foi gravado.",
  save: {
    isSource:
      "É o próprio arquivo de palavras. As linhas que ficaram de fora, os comentários e as colunas ou grupos sem uso serão perdidos.",
    exists: (path) => `“${path}” já existe. Escolha outro nome, ou acrescente --yes para substituí-lo.`,
    saved: (count, path) => `${plural(count, { one: "palavra salva", other: "palavras salvas" })} em ${path}.`,
    skipped: (count) => `${agree(count, { one: "Ficou", other: "Ficaram" })} de fora ${entries(count)}.`,
    seeWhy: (command) => `Para ver o motivo: ${command}`,
    unsettled: "O arquivo salvo não levanta dúvidas, então corrija nele o que foi lido errado.",
  },
};
