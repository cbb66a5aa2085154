import type { WordFileTexts } from "../../en/texts/word-files.ts";
import { agree, and, entries, number, plural, words } from "../counts.ts";

const COPY_OUT = "Copia sus palabras en un archivo de texto (.txt), una por línea.";
const SAVE_AS = "Ábrelo y guárdalo como .docx, .xlsx o texto (.txt).";
const SAVE_AGAIN = "Abre el libro, corrige los errores y guárdalo de nuevo.";
const BAD_JSON = "no es JSON válido:";
const valueless = (count: number): string =>
  `${plural(count, { one: "celda", other: "celdas" })} con un error o con una fórmula sin resultado guardado`;

export const texts: WordFileTexts = {
  quoted: (text) => `«${text}»`,
  and,
  more: (count) => `${count} más`,
  aboutFile: (name, fault) => `El archivo «${name}» ${fault}`,
  unopened: {
    missing: "no existe. Revisa el nombre y la carpeta.",
    folder: "es una carpeta. Elige un archivo de palabras que esté dentro.",
    forbidden: "no se puede leer, porque no tienes permiso. Cambia sus permisos o usa una copia.",
    busy: "está abierto en otro programa. Ciérralo allí y vuelve a intentarlo.",
  },
  unreadable: (code) => `no se puede leer (${code}). Prueba con una copia.`,
  foreign: {
    pdf: `es un documento PDF. ${COPY_OUT}`,
    oldWord: "es un documento de Word en el antiguo formato .doc. Ábrelo y guárdalo como .docx o texto (.txt).",
    richText: "es un documento de texto enriquecido (RTF). Ábrelo y guárdalo como .docx o texto (.txt).",
    slides: `es una presentación de PowerPoint. ${COPY_OUT}`,
    oldExcel: "es un libro de Excel en el antiguo formato .xls o en el binario. Ábrelo y guárdalo como .xlsx o CSV.",
    locked: "está protegido con contraseña. Ábrelo y guarda una copia sin ella.",
    office: `es un archivo antiguo de Microsoft Office (.doc o .xls). ${SAVE_AS}`,
    openDocument: `es un archivo OpenDocument (.odt u .ods). ${SAVE_AS}`,
    apple: "es un documento de Pages o Numbers. Ábrelo y expórtalo a Word, a Excel o como texto.",
    ankiPackage: "es un paquete de Anki. En Anki, exporta el mazo como notas en texto plano.",
    archive: "está comprimido. Descomprímelo y elige el archivo de palabras que contiene.",
    picture: "es una imagen. Escribe sus palabras en un archivo de texto (.txt), una por línea.",
    webPage: `es una página web. ${COPY_OUT}`,
    otherXml: `es XML, pero no KVTML. ${COPY_OUT}`,
    binary: "no es texto. Guarda las palabras como texto (.txt), CSV o .xlsx.",
    code: `parece código o datos, sin una lista de palabras que se pueda leer. ${COPY_OUT}`,
  },
  prose: "parece un texto y no una lista. Pon cada palabra en su propia línea, con la pista después de un guion.",
  noWords: "no tiene palabras. Pon una en cada línea o fila, y guárdalo de nuevo.",
  nothingPlayable: (line, text, reason) =>
    `no tiene palabras con las que jugar. En la línea ${line} se omite «${text}» porque ${reason}. Escribe cada palabra solo con letras, espacios, guiones y apóstrofos.`,
  tooLarge: (megabytes) => `supera el límite de ${megabytes} MB. Divídelo o deja solo las palabras.`,
  tooLargeUnpacked: (megabytes) => `supera el límite de ${megabytes} MB al descomprimirlo. Guárdalo como CSV o texto.`,
  tooManyEntries: (most) => `supera el límite de ${entries(most)}. Divídelo.`,
  tooDeep: (most) => `tiene más de ${most} niveles anidados. Guarda las palabras como una lista sencilla.`,
  tooManySheets: (most) => `tiene más de ${most} hojas. Guarda como CSV la que tiene las palabras.`,
  tooManyTables: (most) => `tiene más de ${number(most)} tablas. Únelas o divide el archivo.`,
  tooManyCells: (millions) =>
    `abarca más de ${millions} millones de celdas. Borra las celdas sueltas que estén lejos de las palabras, o copia las palabras en un libro nuevo.`,
  documentTooLong: "supera el límite para un documento de Word. Ábrelo y guárdalo como texto (.txt).",
  rowTooLong: "tiene una fila de más de un millón de caracteres. Pon cada palabra en su propia fila.",
  openQuote: (lastLine) =>
    `tiene unas comillas sin cerrar en la ${lastLine === 0 ? "primera fila" : `fila que sigue a la línea ${lastLine}`}. Ciérralas o quítalas.`,
  unclosedElement: (name, line) =>
    `no es XML válido: el elemento «${name}» de la línea ${line} no se cierra. Corrígelo, o guarda el archivo de nuevo.`,
  damagedZip: "es un libro o un zip dañado. Ábrelo con el programa que lo creó y guárdalo de nuevo.",
  damagedDocument: "es un documento de Word dañado. Ábrelo en un procesador de textos y guárdalo como .docx o texto.",
  onlyValueless: (cells) => `no tiene palabras, solo ${valueless(cells)}. ${SAVE_AGAIN}`,
  jsonIsNoList: 'es JSON, pero no una lista de palabras. Escríbelo así: ["manzana", "pera"].',
  jsonComment: (line) => `${BAD_JSON} la línea ${line} es un comentario, y JSON no los admite. Quítalo.`,
  jsonSpareComma: (line) => `${BAD_JSON} la línea ${line} tiene una coma tras el último elemento. Quítala.`,
  jsonCutShort: `${BAD_JSON} termina con un corchete, una llave o unas comillas sin cerrar. Añade lo que falta.`,
  jsonMistake: (line) =>
    `${BAD_JSON} hay un error en la línea ${line}. Pon cada palabra entre comillas dobles rectas, y sepáralas con comas.`,
  ambiguousColumns: (columns) =>
    `tiene más de una columna que podría ser la de las palabras: ${columns}. Escribe «palabra» encima de las palabras, y «pista» encima de las pistas.`,
  noSuchColumn: (wanted, columns) => `no tiene la columna «${wanted}». Tiene ${columns || "solo una lista"}.`,
  sameColumn: "no puede usar la misma columna para las palabras y las pistas. Elige dos columnas distintas.",
  noSuchGroup: (wanted, names) => `no tiene el grupo «${wanted}». ${names ? `Tiene ${names}` : "No tiene grupos"}.`,
  header: "parece un encabezado",
  title: "parece un título",
  total: "parece un total",
  wordMissing: "le falta la palabra",
  notText: "no es texto",
  besideWords: "es otra lista junto a las palabras",
  outsideTable: "está fuera de la tabla",
  encodedTwice: "tiene las tildes dañadas (pasa al abrir un archivo UTF-8 con otra codificación y volver a guardarlo)",
  found: (count, clues) => words(count) + (clues > 0 ? `, ${number(clues)} con pista` : ""),
  fromColumn: (letter) => `de la columna ${letter}`,
  fromEveryColumn: "de todas las columnas",
  fromVariables: (names) => `de ${names || "la lista"} en el código`,
  withPhrases: "sin dividir las expresiones",
  inGroups: (count) => `en ${plural(count, { one: "grupo", other: "grupos" })}`,
  column: (letter) => `columna ${letter}`,
  everyColumn: "todas las columnas",
  onLines: (lines, count, example) =>
    count === 1 ? `Línea ${lines} (${example}):` : `Líneas ${lines} (como ${example}):`,
  doubts: {
    sentences:
      "Parece una oración, pero se juega como palabra. Si es un ejemplo o una pista, ponlo junto a su palabra. Si no, bórralo.",
    script:
      "Está en otro alfabeto que las demás palabras. Si es una traducción, ponla como pista: tras un guion o en la columna siguiente.",
    alternate:
      "Puede que esté en otro idioma que la entrada anterior. Si es una traducción, ponla como pista: tras un guion o en la columna siguiente.",
    unlike: "No se parece a ninguna otra entrada. Si es un título o un comentario, bórralo.",
    sameClue: "La pista es la misma palabra, o una de sus formas. Escribe otra pista, o bórrala.",
    fewClues:
      "Tiene pista, y la mayoría de las entradas no. Añade las demás, o borra la línea si es un título o un comentario.",
    noClue:
      "No tiene pista, y la mayoría de las entradas sí. Añade una, o borra la línea si es un título o un comentario.",
    unused: "Esto se omite. Si hay palabras para jugar, pon cada una en su propia línea o fila, solo con letras.",
    repeated:
      "Se repite una y otra vez, como una etiqueta o una categoría. Si lo es, pon las palabras en la primera columna.",
    smallGroups:
      "Casi todos los grupos tienen solo una o dos palabras, así que sus títulos pueden ser las palabras. Si es así, escribe cada palabra, un guion y su pista en una línea.",
    otherWords: "Esto no se usa, pero puede que tenga más palabras. Si es así, ponlas debajo de las demás.",
  },
  mayBePairs: "Cada parte de cada línea se usa como palabra, pero puede que la segunda sea una pista.",
  assumedEncoding: (name) =>
    `El archivo no es Unicode, así que se leyó como ${name}. Si hay letras raras, guárdalo como UTF-8.`,
  badLanguage: (tag) => `El idioma del archivo, «${tag}», no es un código de idioma como es o fr.`,
  separators: { ",": "comas", ";": "puntos y comas", "|": "barras", "\t": "tabuladores" },
  separatedBy: (separators) => `Las celdas están separadas por ${separators}.`,
  sentencesFrom: (column) => `Frases de ejemplo: ${column}.`,
  unusedColumns: (columns) => `Sin usar: ${columns}.`,
  fromSheet: (name) => `Las palabras son de la hoja «${name}».`,
  sheetsPassedOver: (names, count) =>
    `${count > 1 ? "Se omitieron las hojas" : "Se omitió la hoja"} ${names}, donde no se encontró ninguna lista de palabras.`,
  valuelessPassedOver: (cells) =>
    `${agree(cells, { one: "Se omitió", other: "Se omitieron" })} ${valueless(cells)}. ${SAVE_AGAIN}`,
  repeats: (count) => `${entries(count)} ${agree(count, { one: "repite", other: "repiten" })} una palabra anterior.`,
  headings: { sentences: "Frases de ejemplo", spellings: "Formas de escribir una misma palabra" },
  plainText: "texto sin formato",
};
