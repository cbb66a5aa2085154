import type { WordFileTexts } from "../../en/texts/word-files.ts";
import { agree, entries, number, plural, words } from "../counts.ts";

const COPY_OUT = "Copie as palavras para um arquivo de texto (.txt), uma por linha.";
const SAVE_AS = "Abra-o e salve como .docx, .xlsx ou texto (.txt).";
const SAVE_AGAIN = "Abra a planilha, corrija os erros e salve de novo.";
const BAD_JSON = "não é um JSON válido, porque";
const valueless = (count: number): string =>
  `${plural(count, { one: "célula", other: "células" })} com erro ou com fórmula sem resultado salvo`;

export const texts: WordFileTexts = {
  quoted: (text) => `“${text}”`,
  and: (first, last) => `${first} e ${last}`,
  more: (count) => `mais ${count}`,
  aboutFile: (name, fault) => `O arquivo “${name}” ${fault}`,
  unopened: {
    missing: "não existe. Confira o nome e a pasta.",
    folder: "é uma pasta. Escolha um arquivo de palavras dentro dela.",
    forbidden: "não pode ser lido, porque você não tem permissão. Mude as permissões ou use uma cópia.",
    busy: "está aberto em outro programa. Feche-o lá e tente de novo.",
  },
  unreadable: (code) => `não pode ser lido (${code}). Tente com uma cópia.`,
  foreign: {
    pdf: `é um documento PDF. ${COPY_OUT}`,
    oldWord: "é um documento do Word no antigo formato .doc. Abra-o e salve como .docx ou texto (.txt).",
    richText: "é um documento RTF. Abra-o e salve como .docx ou texto (.txt).",
    slides: `é uma apresentação do PowerPoint. ${COPY_OUT}`,
    oldExcel: "é uma planilha do Excel no antigo formato .xls ou no binário. Abra-a e salve como .xlsx ou CSV.",
    locked: "está protegido por senha. Abra-o e salve uma cópia sem senha.",
    office: `é um arquivo antigo do Microsoft Office (.doc ou .xls). ${SAVE_AS}`,
    openDocument: `é um arquivo OpenDocument (.odt ou .ods). ${SAVE_AS}`,
    apple: "é um documento do Pages ou do Numbers. Abra-o e exporte para Word, Excel ou texto.",
    ankiPackage: "é um pacote do Anki. No Anki, exporte o baralho como notas em texto simples.",
    archive: "está compactado. Descompacte-o e escolha o arquivo de palavras que ele contém.",
    picture: "é uma imagem. Digite as palavras em um arquivo de texto (.txt), uma por linha.",
    webPage: `é uma página da web. ${COPY_OUT}`,
    otherXml: `é XML, mas não KVTML. ${COPY_OUT}`,
    binary: "não é texto. Salve as palavras como texto (.txt), CSV ou .xlsx.",
    code: `parece código ou dados, sem uma lista de palavras que possa ser lida. ${COPY_OUT}`,
  },
  prose: "parece um texto, não uma lista. Ponha cada palavra em uma linha, com a pista depois de um traço.",
  noWords: "não tem palavras. Ponha uma em cada linha e salve de novo.",
  nothingPlayable: (line, text, reason) =>
    `não tem palavras que sirvam para jogar. Na linha ${line}, “${text}” é ignorado porque ${reason}. Escreva cada palavra só com letras, espaços, hifens e apóstrofos.`,
  tooLarge: (megabytes) => `passa do limite de ${megabytes} MB. Divida-o ou deixe só as palavras.`,
  tooLargeUnpacked: (megabytes) => `passa do limite de ${megabytes} MB ao descompactar. Salve como CSV ou texto.`,
  tooManyEntries: (most) => `passa do limite de ${entries(most)}. Divida-o.`,
  tooDeep: (most) => `tem mais de ${most} níveis, um dentro do outro. Salve as palavras como uma lista simples.`,
  tooManySheets: (most) => `tem mais de ${most} abas. Salve como CSV a que tem as palavras.`,
  tooManyTables: (most) => `tem mais de ${number(most)} tabelas. Junte-as ou divida o arquivo.`,
  tooManyCells: (millions) =>
    `ocupa mais de ${millions} milhões de células. Apague as células soltas longe das palavras, ou copie as palavras para outra planilha.`,
  documentTooLong: "passa do limite para um documento do Word. Abra-o e salve como texto (.txt).",
  rowTooLong: "tem uma linha com mais de um milhão de caracteres. Ponha cada palavra em uma linha.",
  openQuote: (lastLine) =>
    `tem aspas que não se fecham, ${lastLine === 0 ? "na primeira linha" : `logo depois da linha ${lastLine}`}. Feche-as ou apague-as.`,
  unclosedElement: (name, line) =>
    `não é um XML válido, porque o elemento “${name}” da linha ${line} não foi fechado. Corrija isso ou salve o arquivo de novo.`,
  damagedZip: "é uma planilha ou um zip com defeito. Abra-o no programa que o criou e salve de novo.",
  damagedDocument: "é um documento do Word com defeito. Abra-o em um editor de textos e salve como .docx ou texto.",
  onlyValueless: (cells) => `não tem palavras, só ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'é JSON, mas não uma lista de palavras. Escreva assim: ["maçã", "pera"].',
  jsonComment: (line) => `${BAD_JSON} a linha ${line} é um comentário, o que o JSON não permite. Apague-o.`,
  jsonSpareComma: (line) => `${BAD_JSON} a linha ${line} tem uma vírgula depois do último item. Apague-a.`,
  jsonCutShort: `${BAD_JSON} termina sem fechar um colchete, uma chave ou aspas. Acrescente o que falta.`,
  jsonMistake: (line) => `${BAD_JSON} há um erro na linha ${line}. Use aspas duplas retas, e vírgulas entre os itens.`,
  ambiguousColumns: (columns) =>
    `tem mais de uma coluna que pode ser a das palavras: ${columns}. Escreva “palavra” acima das palavras e “pista” acima das pistas.`,
  noSuchColumn: (wanted, columns) => `não tem a coluna “${wanted}”. Ele tem ${columns || "só uma lista de palavras"}.`,
  sameColumn: "não pode ter as palavras e as pistas na mesma coluna. Escolha duas colunas diferentes.",
  noSuchGroup: (wanted, names) => `não tem o grupo “${wanted}”. Ele ${names ? `tem ${names}` : "não tem grupos"}.`,
  header: "parece um cabeçalho",
  title: "parece um título",
  total: "parece um total",
  wordMissing: "falta a palavra",
  notText: "não é texto",
  besideWords: "é outra lista ao lado das palavras",
  outsideTable: "está fora da tabela",
  encodedTwice:
    "os acentos estão trocados (isso acontece quando um arquivo UTF-8 é aberto em outra codificação e salvo de novo)",
  found: (count, clues) => words(count) + (clues > 0 ? `, ${number(clues)} com pista` : ""),
  fromColumn: (letter) => `da coluna ${letter}`,
  fromEveryColumn: "de todas as colunas",
  fromVariables: (names) => `${names ? `de ${names}` : "da lista"} no código`,
  withPhrases: "sem dividir as expressões",
  inGroups: (count) => `em ${plural(count, { one: "grupo", other: "grupos" })}`,
  column: (letter) => `coluna ${letter}`,
  everyColumn: "todas as colunas",
  onLines: (lines, count, example) =>
    count === 1 ? `Linha ${lines} (${example}):` : `Linhas ${lines} (como ${example}):`,
  doubts: {
    sentences:
      "Parece uma frase, mas entra no jogo como palavra. Se for um exemplo ou uma pista, ponha ao lado da palavra. Se não for, apague.",
    script:
      "Está em outro alfabeto que as demais palavras. Se for uma tradução, ponha como pista: depois de um traço ou na coluna seguinte.",
    alternate:
      "Talvez esteja em outro idioma que a entrada anterior. Se for uma tradução, ponha como pista: depois de um traço ou na coluna seguinte.",
    unlike: "Não se parece com nenhuma outra entrada. Se for um título ou um comentário, apague.",
    sameClue: "A pista é a própria palavra, ou uma forma dela. Escreva outra pista, ou apague.",
    fewClues:
      "Tem pista, e a maioria das entradas não tem. Escreva as outras, ou apague a linha se for um título ou um comentário.",
    noClue:
      "Não tem pista, e a maioria das entradas tem. Escreva uma, ou apague a linha se for um título ou um comentário.",
    unused: "Isto foi ignorado. Se houver palavras para jogar, ponha cada uma em uma linha, só com letras.",
    repeated:
      "Isto se repete muitas vezes, como um rótulo ou uma categoria. Se for um deles, ponha as palavras na primeira coluna.",
    smallGroups:
      "Quase todos os grupos têm só uma ou duas palavras, e talvez os títulos sejam as palavras. Nesse caso, escreva cada palavra, um traço e a pista em uma linha.",
    otherWords: "Isto não é usado, mas talvez tenha mais palavras. Nesse caso, ponha-as abaixo das outras.",
  },
  mayBePairs: "Cada parte de cada linha é usada como palavra, mas a segunda parte talvez seja uma pista.",
  assumedEncoding: (name) =>
    `O arquivo não é Unicode, então foi lido como ${name}. Se houver letras erradas, salve-o como UTF-8.`,
  badLanguage: (tag) => `O idioma do arquivo, “${tag}”, não é um código de idioma, como pt ou fr.`,
  separators: { ",": "vírgulas", ";": "ponto e vírgula", "|": "barras", "\t": "tabulações" },
  separatedBy: (separators) => `As células são separadas por ${separators}.`,
  sentencesFrom: (column) => `Frases de exemplo: ${column}.`,
  unusedColumns: (columns) => `Sem uso: ${columns}.`,
  fromSheet: (name) => `As palavras são da aba “${name}”.`,
  sheetsPassedOver: (names, count) =>
    `${count > 1 ? "As abas" : "A aba"} ${names} ${count > 1 ? "ficaram" : "ficou"} de fora, por não ter lista de palavras.`,
  valuelessPassedOver: (cells) => `Não foi possível ler ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count) => `${entries(count)} ${agree(count, { one: "repete", other: "repetem" })} uma palavra anterior.`,
  headings: { sentences: "Frases de exemplo", spellings: "Grafias da mesma palavra" },
  plainText: "texto simples",
};
