import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { entries } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "O Learndle costuma pedir sorte. No modo justo (--fair, ou pelo menu) sempre dá para vencer.",
  lengthOption: "A opção é --length.",
  gameSaved: (command) => `Sua partida está salva: continue com “${command}”.`,
  placeSaved: (command) => `Seu lugar na lista está salvo: continue com “${command}” ou pelo menu.`,
  othersHaveOne: (players) => `Para a de outra pessoa (${players.join(", ")}), acrescente --player NOME.`,
  fewerGames: (player, count) => `As partidas de “${player}” vão até a número ${count}. Para vê-las: review --list`,
  noWordsIn: (lang, bundled) =>
    `Não há palavras incluídas do idioma “${lang}”, só de ${bundled.join(", ")}. Para usar sua própria lista, acrescente --words ARQUIVO.`,
  settingsUnreadable: (path, cause) =>
    `Não foi possível ler as configurações em ${path}: ${cause}. Valem as de sempre.`,
  settingsDamaged: (path) =>
    `O arquivo de configurações ${path} está corrompido. Ele foi mantido, e valem as configurações de sempre.`,
  settingIgnored: (path, problem) => `Uma configuração de ${path} foi ignorada. ${problem}`,
  settingsSetAside: (path) => `O arquivo de configurações corrompido foi guardado como ${path}.`,
  settingsNotSaved: (path, cause) => `Não foi possível salvar a configuração em ${path}: ${cause}.`,
  wordFile: {
    unopened: {
      missing: "não existe. Confira o nome e a pasta.",
      folder: "é uma pasta. Indique um arquivo de palavras dentro dela.",
      forbidden: "não pode ser lido: falta permissão. Mude as permissões ou use uma cópia.",
      busy: "está aberto em outro programa. Feche-o lá e tente de novo.",
    },
    unreadable: (code) => `não pode ser lido (${code}). Tente com uma cópia.`,
    cures: {
      phrases: "Com --phrases, cada linha é um só item.",
      columns: "Escolha com --word-column e --clue-column.",
      group: "Escolha um com --group.",
      lang: "Indique o idioma com --lang, como em --lang cs ou --lang tr.",
    },
    skipped: (count, command) => `Sem uso: ${entries(count)} do arquivo. Para ver o motivo: ${command}`,
  },
};
