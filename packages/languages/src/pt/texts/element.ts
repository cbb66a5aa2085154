import type { ElementTexts } from "../../en/texts/element.ts";

export const texts: ElementTexts = {
  noGame: (games) => `Indique um jogo para este elemento. Os jogos são: ${games}.`,
  badValue: (attribute, wanted) => `${attribute} não é válido. Aceita: ${wanted}`,
  notOfGame: (attribute, title) => `${title} não aceita ${attribute}.`,
  notTogether: (one, other) => `${one} e ${other} não podem ser usados juntos.`,
  noWords: "A lista de palavras está vazia.",
  notLoaded: (path) =>
    `Não foi possível carregar ${path}. Verifique a sua internet. Se este site é seu, sirva a pasta inteira ao lado de word-game.js.`,
  noRoom: "Este navegador não consegue salvar partidas, porque está sem espaço ou sem permissão.",
  unreadable: "Um jogo salvo está danificado ou é de uma versão mais nova.",
  leftOver: (title, day) => `Você não terminou o desafio de ${title} de ${day}. Aqui está o de hoje.`,
  today: "Jogar o desafio de hoje",
};
