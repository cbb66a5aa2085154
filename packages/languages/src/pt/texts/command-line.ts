import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { agree, entries, games, plural, words } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "No Learndle é preciso um pouco de sorte. No modo justo (--fair, ou pelo menu) sempre dá para vencer.",
  lengthOption: "Escolha o tamanho com --length.",
  pluginOption: "Para carregá-lo, acrescente --plugin ARQUIVO.",
  listOptions: "Acrescente --words ARQUIVO ou --theme NOME.",
  notLoaded: (game) => `Há uma partida salva de “${game}”, mas esse jogo não está carregado.`,
  gameSaved: (command) => `Sua partida está salva. Para continuar, digite “${command}”.`,
  placeSaved: (command) =>
    `O ponto da lista em que você parou está salvo. Para continuar, digite “${command}” ou use o menu.`,
  offerRealWords: "Vale até palavra que não existe. Para aceitar só as que existem, acrescente --real-words.",
  othersHaveOne: (players) => `Para escolher outra pessoa (${players.join(", ")}), acrescente --player NOME.`,
  fewerGames: (player, count) => `As partidas de “${player}” vão até o número ${count}. Para ver todas: review --list`,
  noWordsIn: (lang, bundled) =>
    `Os jogos não têm palavras no idioma “${lang}”, só em ${bundled.join(", ")}. Para usar sua própria lista, acrescente --words ARQUIVO.`,
  voice: {
    labels: { usual: "repetir", slow: "devagar" },
    help: { usual: "Ouvir a palavra de novo", slow: "Ouvir a palavra mais devagar" },
    noProgram:
      "Não há voz para dizer as palavras. Para ter uma, instale o espeak-ng (no Debian ou Ubuntu: sudo apt install espeak-ng). Você pode jogar sem ela.",
    noSound: (program) =>
      `Não dá para ouvir a voz. Confira o som e tente este comando: ${program} oi. Você pode jogar sem ela.`,
    noLanguage: {
      "espeak-ng": (language) =>
        `O espeak-ng não tem voz em ${language}. Talvez um espeak-ng mais novo tenha. Você pode jogar sem ela.`,
      say: (language) =>
        `Este Mac não tem voz em ${language}. Adicione uma em Ajustes do Sistema, Acessibilidade, Conteúdo Falado. Você pode jogar sem ela.`,
    },
  },
  settingsUnreadable: (path, cause) =>
    `Não foi possível ler as configurações em ${path}: ${cause}. O jogo vai usar as configurações padrão.`,
  settingsDamaged: (path) =>
    `O arquivo de configurações ${path} está com defeito. Ele ficou como estava, e o jogo vai usar as configurações padrão.`,
  settingIgnored: (path, problem) => `Uma configuração de ${path} foi ignorada. ${problem}`,
  settingsSetAside: (path) => `O arquivo de configurações com defeito foi guardado como ${path}.`,
  settingsNotSaved: (path, cause) => `Não foi possível salvar a configuração em ${path}: ${cause}.`,
  causes: {
    forbidden: "você não tem permissão",
    busy: "outro programa está usando o arquivo",
    readOnly: "o disco é somente leitura",
    diskFull: "o disco está cheio",
    quotaFull: "a sua parte do disco está cheia",
    tooLarge: "o arquivo ficaria grande demais",
    fileInTheWay: "há um arquivo onde deveria haver uma pasta",
    folderInTheWay: "há uma pasta onde deveria haver um arquivo",
    folderNotMade: "não dá para criar a pasta",
    noFolder: "a pasta não existe",
    changed: "houve uma mudança durante a leitura",
  },
  notWritten: (path, cause) => `Não foi possível salvar “${path}”: ${cause}.`,
  dataFolder: {
    unreadable: (path, cause) => `Não foi possível ler as partidas salvas em ${path}: ${cause}.`,
    cannotSave: (path, cause) => `Não é possível salvar partidas em ${path}: ${cause}.`,
    listLost: (path) => `A lista de palavras salva em ${path} sumiu ou está com defeito.`,
    idTaken: (path) => `Uma partida não foi adicionada, porque já há outra em ${path}.`,
    skipped: (path, why) => `A partida salva ${path} ${why}. Ela foi ignorada e ficou como estava.`,
    isDamaged: (fault) => `está com defeito (${fault})`,
    isNewer: "é de uma versão mais nova do wordgames",
    isUnreadable: (cause) => `não pode ser lida (${cause})`,
    isUnplayable: (cause) => `não pode ser reproduzida (${cause})`,
    faults: {
      empty: "está vazia",
      "not-json": "não é JSON válido",
      "not-a-record": "não é uma partida salva",
      "wrong-id": "o id é diferente do nome do arquivo",
      "no-result": "não tem resultado",
      "early-result": "tem resultado, mas não terminou",
    },
    badField: (field) => `“${field}” está faltando ou errado`,
    stillUnsaved: (path, cause) => `Ainda sem salvar em ${path}, porque ${cause}:`,
    unfinished: "por terminar",
    endings: {
      won: (word) => `“${word}”, vitória`,
      lost: (word) => `“${word}”, derrota`,
      quit: (word) => `“${word}”, desistência`,
    },
  },
  notAnAnswer: (yes, no) => `Digite ${yes} para sim ou ${no} para não.`,
  playersCommand: {
    needsYes: (player) =>
      `Apagar “${player}” também apaga todas as partidas dessa pessoa. Para continuar, acrescente --yes.`,
    askReplace: (path) => `“${path}” já existe. Substituir?`,
    exported: (path) =>
      `As partidas estão em ${path}. Para adicioná-las em outro aparelho, digite “wordgames import ARQUIVO”.`,
    mayBe: (name, player, command) => `Se “${name}” e “${player}” forem a mesma pessoa: ${command}`,
  },
  archive: { legend: "+ venceu, x perdeu, ~ começou, . não jogou" },
  chooseFile: {
    label: "Sua lista",
    summary: "Jogue com as palavras de um arquivo",
    inUse: (name) => `Lista: ${name}`,
    prompt: "Digite onde está o arquivo ou arraste-o para cá",
    orBundled: "Deixe em branco para voltar às palavras que vêm com o jogo.",
    opened: (count, name) => `Agora os jogos usam ${words(count)} de ${name}.`,
    closed: "Agora os jogos usam as palavras que vêm com eles.",
  },
  puzzleCode: {
    label: "Código de partida",
    summary: "Jogue a partida que alguém mandou para você",
    prompt: "Cole o código, ou a mensagem inteira",
    notFound: "Não há um código de partida aí. Veja se você copiou o código inteiro.",
  },
  importCommand: {
    missing: (path) => `“${path}” não existe.`,
    unreadable: (path, cause) => `Não foi possível ler “${path}”: ${cause}.`,
    badArchive: (path) => `Não foi possível ler “${path}”. O arquivo compactado está com defeito ou é grande demais.`,
    unreadableFolder: (path, cause) => `Não foi possível ler a pasta ${path}: ${cause}.`,
    tooLarge: (path, megabytes) =>
      `Não é possível importar “${path}”. Ele precisa ser um arquivo comum de até ${megabytes} MB.`,
    emptyFolder: (path) => `Não há partidas salvas em “${path}”. Escolha a pasta que tem “players” e “lists” dentro.`,
    refused: {
      newer: (path) => `“${path}” foi exportado por uma versão mais nova do wordgames. Atualize esta para importá-lo.`,
      damaged: (path) => `“${path}” está com defeito ou incompleto. Exporte as partidas de novo.`,
      other: (path) =>
        `“${path}” não tem partidas. Você pode importar um texto com códigos de resultado, um arquivo exportado ou uma pasta de dados. Se for um arquivo zip, descompacte antes.`,
    },
    skipped: (count, path) =>
      `${agree(count, { one: "Ficou", other: "Ficaram" })} de fora ${games(count)} de “${path}”, com defeito ou de uma versão mais nova do wordgames.`,
    giveName: "Para dar um nome a elas, acrescente --as NOME.",
    inFile: (path, note) => `“${path}”: ${note}`,
    player: (name) => `“${name}”`,
    renamed: (name, player) => `“${name}” como “${player}”`,
    row: (path, who, added, there) =>
      `${path}: ${who}, ${plural(added, { one: "nova", other: "novas" })}, ${plural(there, { one: "já estava", other: "já estavam" })} aqui`,
    added: (count, there) =>
      `${games(count)} ${agree(count, { one: "adicionada", other: "adicionadas" })}. Já estavam aqui: ${there}.`,
    wouldAdd: (count, there) =>
      `${games(count)} ${agree(count, { one: "seria adicionada", other: "seriam adicionadas" })}. Já estavam aqui: ${there}.`,
  },
  wordFile: {
    cures: {
      phrases: "Use --phrases para que cada linha seja um item só.",
      columns: "Escolha com --word-column e --clue-column.",
      group: "Escolha um com --group.",
      lang: "Indique o idioma com --lang, como em --lang cs ou --lang tr.",
    },
    skipped: (count, command) =>
      `${agree(count, { one: "Ficou", other: "Ficaram" })} de fora ${entries(count)} do arquivo. Para ver o motivo: ${command}`,
  },
};
