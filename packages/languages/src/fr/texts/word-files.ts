import type { WordFileTexts } from "../../en/texts/word-files.ts";
import { agree, entries, number, plural, words } from "../counts.ts";

const COPY_OUT = "Copiez ses mots dans un fichier texte (.txt), un par ligne.";
const SAVE_AS = "Ouvrez-le et enregistrez-le en .docx, en .xlsx ou en texte (.txt).";
const SAVE_AGAIN = "Ouvrez le classeur, corrigez les erreurs et enregistrez-le de nouveau.";
const BAD_JSON = "n’est pas du JSON valide :";
const valueless = (count: number): string =>
  `${plural(count, { one: "cellule", other: "cellules" })} avec une erreur ou une formule sans résultat enregistré`;

export const texts: WordFileTexts = {
  quoted: (text) => `« ${text} »`,
  and: (first, last) => `${first} et ${last}`,
  more: (count) => plural(count, { one: "autre", other: "autres" }),
  aboutFile: (name, fault) => `Le fichier « ${name} » ${fault}`,
  unopened: {
    missing: "n’existe pas. Vérifiez le nom et le dossier.",
    folder: "est un dossier. Choisissez un fichier de mots à l’intérieur.",
    forbidden: "ne peut pas être lu, car l’accès est refusé. Changez ses droits, ou utilisez une copie.",
    busy: "est ouvert dans un autre programme. Fermez-le, puis réessayez.",
  },
  unreadable: (code) => `est illisible (${code}). Essayez avec une copie.`,
  foreign: {
    pdf: `est un document PDF. ${COPY_OUT}`,
    oldWord: "est un document Word à l’ancien format .doc. Ouvrez-le et enregistrez-le en .docx ou en texte (.txt).",
    richText: "est un document en texte enrichi (RTF). Ouvrez-le et enregistrez-le en .docx ou en texte (.txt).",
    slides: `est une présentation PowerPoint. ${COPY_OUT}`,
    oldExcel: "est un classeur Excel au format .xls ou binaire. Ouvrez-le et enregistrez-le en .xlsx ou en CSV.",
    locked: "est protégé par un mot de passe. Ouvrez-le et enregistrez-en une copie sans mot de passe.",
    office: `est un ancien fichier Microsoft Office (.doc ou .xls). ${SAVE_AS}`,
    openDocument: `est un fichier OpenDocument (.odt ou .ods). ${SAVE_AS}`,
    apple: "est un document Pages ou Numbers. Ouvrez-le et exportez-le vers Word, Excel ou en texte.",
    ankiPackage: "est un paquet Anki. Dans Anki, exportez-le sous forme de notes en texte brut.",
    archive: "est une archive compressée. Décompressez-la et choisissez le fichier de mots qu’elle contient.",
    picture: "est une image. Tapez ses mots dans un fichier texte (.txt), un par ligne.",
    webPage: `est une page web. ${COPY_OUT}`,
    otherXml: `est du XML, mais pas du KVTML. ${COPY_OUT}`,
    binary: "n’est pas du texte. Enregistrez les mots en texte (.txt), en CSV ou en .xlsx.",
    code: `ressemble à du code ou à des données, sans liste de mots lisible. ${COPY_OUT}`,
  },
  prose:
    "ressemble à des phrases, pas à une liste de mots. Mettez chaque mot sur sa propre ligne, et son indice après un tiret.",
  noWords: "ne contient aucun mot. Mettez un mot par ligne, et enregistrez-le de nouveau.",
  nothingPlayable: (line, text, reason) =>
    `ne contient aucun mot jouable. À la ligne ${line}, « ${text} » est ignoré, car ${reason}. N’utilisez que des lettres, des espaces, des traits d’union et des apostrophes.`,
  tooLarge: (megabytes) => `dépasse la limite de ${megabytes} Mo. Divisez-le, ou ne gardez que les mots.`,
  tooLargeUnpacked: (megabytes) => `dépasse ${megabytes} Mo une fois décompressé. Enregistrez-le en CSV ou en texte.`,
  tooManyEntries: (most) => `dépasse la limite de ${entries(most)}. Divisez-le.`,
  tooDeep: (most) => `a plus de ${most} niveaux d’imbrication. Enregistrez les mots en une simple liste.`,
  tooManySheets: (most) => `a plus de ${most} feuilles. Enregistrez celle des mots en CSV.`,
  tooManyTables: (most) => `a plus de ${number(most)} tableaux. Réunissez-les, ou divisez le fichier.`,
  tooManyCells: (millions) =>
    `couvre plus de ${millions} millions de cellules. Supprimez les cellules isolées loin des mots, ou copiez les mots dans un nouveau classeur.`,
  documentTooLong: "dépasse la limite pour un document Word. Ouvrez-le et enregistrez-le en texte (.txt).",
  rowTooLong: "a une ligne de plus d’un million de caractères. Mettez chaque mot sur sa propre ligne.",
  openQuote: (lastLine) =>
    `a un guillemet jamais refermé, ${lastLine === 0 ? "à la première ligne" : `juste après la ligne ${lastLine}`}. Refermez-le ou supprimez-le.`,
  unclosedElement: (name, line) =>
    `n’est pas du XML valide : l’élément « ${name} », ligne ${line}, n’est jamais refermé. Corrigez-le, ou enregistrez le fichier de nouveau.`,
  damagedZip: "est un classeur ou un zip abîmé. Ouvrez-le dans le logiciel qui l’a créé et enregistrez-le de nouveau.",
  damagedDocument: "est un document Word abîmé. Ouvrez-le dans un traitement de texte et enregistrez-le en .docx.",
  onlyValueless: (cells) => `ne contient aucun mot, seulement ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'est du JSON, mais pas une liste de mots. Écrivez-le ainsi : ["pomme", "poire"].',
  jsonComment: (line) => `${BAD_JSON} la ligne ${line} est un commentaire, ce que JSON interdit. Supprimez-la.`,
  jsonSpareComma: (line) => `${BAD_JSON} la ligne ${line} a une virgule après le dernier élément. Supprimez-la.`,
  jsonCutShort: `${BAD_JSON} un crochet, une accolade ou un guillemet reste ouvert à la fin. Refermez-le.`,
  jsonMistake: (line) =>
    `${BAD_JSON} il y a une erreur à la ligne ${line}. Mettez chaque mot entre guillemets droits, et des virgules entre les mots.`,
  ambiguousColumns: (columns) =>
    `a plusieurs colonnes qui pourraient contenir les mots : ${columns}. Intitulez une seule colonne « mot », et celle des indices « indice ».`,
  noSuchColumn: (wanted, columns) => `n’a pas de colonne « ${wanted} ». Il contient ${columns || "une simple liste"}.`,
  sameColumn:
    "ne peut pas donner les mots et leurs indices dans une même colonne. Choisissez deux colonnes différentes.",
  noSuchGroup: (wanted, names) =>
    `n’a pas de groupe « ${wanted} ». Il ${names ? `contient ${names}` : "n’en a aucun"}.`,
  header: "cela ressemble à un en-tête",
  title: "cela ressemble à un titre",
  total: "cela ressemble à un total",
  wordMissing: "il manque le mot",
  notText: "ce n’est pas du texte",
  besideWords: "c’est une autre liste à côté des mots",
  outsideTable: "cela se trouve hors du tableau",
  encodedTwice:
    "ses accents sont abîmés (cela arrive quand un fichier UTF-8 est ouvert dans un autre encodage, puis enregistré)",
  found: (count, clues) => words(count) + (clues > 0 ? `, dont ${number(clues)} avec indice` : ""),
  fromColumn: (letter) => `dans la colonne ${letter}`,
  fromEveryColumn: "dans toutes les colonnes",
  fromVariables: (names) => `dans le code (${names || "le tableau"})`,
  withPhrases: "sans découper les expressions",
  inGroups: (count) => `en ${plural(count, { one: "groupe", other: "groupes" })}`,
  column: (letter) => `colonne ${letter}`,
  everyColumn: "toutes les colonnes",
  onLines: (lines, count, example) =>
    count === 1 ? `Ligne ${lines} (${example}) :` : `Lignes ${lines} (comme ${example}) :`,
  doubts: {
    sentences:
      "Cela ressemble à une phrase, mais se joue comme un mot. Si c’est un exemple ou un indice, mettez-le à côté de son mot. Sinon, supprimez-le.",
    script:
      "L’alphabet n’est pas celui des autres mots. Si c’est une traduction, faites-en l’indice, après un tiret ou dans la colonne suivante.",
    alternate:
      "La langue n’est peut-être pas celle de l’entrée précédente. Si c’est une traduction, faites-en l’indice, après un tiret ou dans la colonne suivante.",
    unlike: "Cela ne ressemble à aucune autre entrée. Si c’est un titre ou une remarque, supprimez-le.",
    sameClue: "L’indice est le mot lui-même, ou une de ses formes. Écrivez un autre indice, ou supprimez-le.",
    fewClues:
      "Il y a un indice ici, alors que la plupart des entrées n’en ont pas. Ajoutez les autres, ou supprimez la ligne si c’est un titre ou une remarque.",
    noClue:
      "Il n’y a pas d’indice ici, alors que la plupart des entrées en ont un. Ajoutez-le, ou supprimez la ligne si c’est un titre ou une remarque.",
    unused: "Cela est ignoré. S’il y a là des mots à jouer, mettez-en un par ligne, en lettres seulement.",
    repeated:
      "Cela revient sans cesse, comme une étiquette ou une catégorie. Si c’en est une, mettez les mots dans la première colonne.",
    smallGroups:
      "La plupart des groupes n’ont qu’un mot ou deux. Leurs titres sont peut-être les mots. Dans ce cas, écrivez chaque mot, un tiret et son indice sur une ligne.",
    otherWords: "Cela ne sert pas, mais contient peut-être d’autres mots. Dans ce cas, mettez-les sous les autres.",
  },
  mayBePairs: "Chaque morceau de chaque ligne sert de mot, mais le second est peut-être un indice.",
  assumedEncoding: (name) =>
    `Le fichier n’est pas en Unicode, il a donc été lu en ${name}. Si des lettres sont fausses, enregistrez-le en UTF-8.`,
  badLanguage: (tag) => `La langue du fichier, « ${tag} », n’est pas un code de langue comme fr.`,
  separators: { ",": "virgules", ";": "points-virgules", "|": "barres", "\t": "tabulations" },
  separatedBy: (separators) => `Les cellules sont séparées par des ${separators}.`,
  sentencesFrom: (column) => `Phrases d’exemple : ${column}.`,
  unusedColumns: (columns) => `Non utilisé : ${columns}.`,
  fromSheet: (name) => `Les mots viennent de la feuille « ${name} ».`,
  sheetsPassedOver: (names, count) =>
    `${count > 1 ? "Feuilles ignorées" : "Feuille ignorée"}, faute de liste de mots : ${names}.`,
  valuelessPassedOver: (cells) => `Non lu : ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count) => `${entries(count)} ${agree(count, { one: "répète", other: "répètent" })} un mot précédent.`,
  headings: { sentences: "Phrases d’exemple", spellings: "Orthographes d’un même mot" },
  plainText: "texte brut",
};
