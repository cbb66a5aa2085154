import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { agree, entries, games, words } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "En Learndle hace falta algo de suerte. En el modo justo (--fair, o el menú) siempre puedes ganar.",
  lengthOption: "Elígelo con --length.",
  pluginOption: "Para cargarlo, añade --plugin ARCHIVO.",
  listOptions: "Añade --words ARCHIVO o --theme NOMBRE.",
  notLoaded: (game) => `Hay una partida guardada de «${game}», pero ese juego no está cargado.`,
  gameSaved: (command) => `Tu partida está guardada. Para terminarla, escribe «${command}».`,
  placeSaved: (command) => `Tu avance en la lista está guardado. Para continuar, escribe «${command}» o usa el menú.`,
  offerRealWords:
    "Cualquier grupo de letras cuenta como intento. Para aceptar solo palabras reales, añade --real-words.",
  othersHaveOne: (players) => `Para elegir a otra persona (${players.join(", ")}), añade --player NOMBRE.`,
  fewerGames: (player, count) =>
    `Las partidas de «${player}» llegan hasta la número ${count}. Para verlas: review --list`,
  noWordsIn: (lang, bundled) =>
    `Los juegos no tienen palabras en el idioma «${lang}». Tienen en ${bundled.join(", ")}. Para usar tu propia lista, añade --words ARCHIVO.`,
  voice: {
    labels: { usual: "otra vez", slow: "más despacio" },
    help: { usual: "Escuchar la palabra otra vez", slow: "Escuchar la palabra más despacio" },
    noProgram:
      "No hay ninguna voz para decir las palabras. Para tener una, instala espeak-ng (en Debian o Ubuntu: sudo apt install espeak-ng). Puedes jugar sin ella.",
    noSound: (program) =>
      `La voz no se oye. Revisa el sonido y prueba este comando: ${program} hola. Puedes jugar sin ella.`,
    noLanguage: {
      "espeak-ng": (language) =>
        `espeak-ng no tiene voz en ${language}. Quizá un espeak-ng más nuevo la tenga. Puedes jugar sin ella.`,
      say: (language) =>
        `Este Mac no tiene voz en ${language}. Añade una en Ajustes del Sistema, Accesibilidad, Contenido leído. Puedes jugar sin ella.`,
    },
  },
  settingsUnreadable: (path, cause) =>
    `No se pueden leer los ajustes de ${path}: ${cause}. Se usan los ajustes normales.`,
  settingsDamaged: (path) =>
    `El archivo de ajustes ${path} está dañado. Se dejó como estaba, y se usan los ajustes normales.`,
  settingIgnored: (path, problem) => `Se omitió un ajuste de ${path}. ${problem}`,
  settingsSetAside: (path) => `El archivo de ajustes dañado se conserva como ${path}.`,
  settingsNotSaved: (path, cause) => `No se puede guardar el ajuste en ${path}: ${cause}.`,
  causes: {
    forbidden: "no tienes permiso",
    busy: "otro programa está usando el archivo",
    readOnly: "el disco es de solo lectura",
    diskFull: "el disco está lleno",
    quotaFull: "tu parte del disco está llena",
    tooLarge: "el archivo sería demasiado grande",
    fileInTheWay: "hay un archivo donde debería haber una carpeta",
    folderInTheWay: "hay una carpeta donde debería haber un archivo",
    folderNotMade: "no se puede crear la carpeta",
    noFolder: "su carpeta no existe",
    changed: "cambió mientras se leía",
  },
  notWritten: (path, cause) => `No se puede escribir «${path}»: ${cause}.`,
  dataFolder: {
    unreadable: (path, cause) => `No se pueden leer las partidas guardadas en ${path}: ${cause}.`,
    cannotSave: (path, cause) => `No se pueden guardar partidas en ${path}: ${cause}.`,
    listLost: (path) => `La lista de palabras guardada ${path} se perdió o está dañada.`,
    idTaken: (path) => `No se añadió una partida, porque ${path} es otra partida distinta.`,
    skipped: (path, why) => `La partida guardada ${path} ${why}. Se omitió y se dejó como estaba.`,
    isDamaged: (fault) => `está dañada (${fault})`,
    isNewer: "es de una versión más nueva de wordgames",
    isUnreadable: (cause) => `no se puede leer (${cause})`,
    isUnplayable: (cause) => `no se puede reproducir (${cause})`,
    faults: {
      empty: "está vacía",
      "not-json": "no es JSON válido",
      "not-a-record": "no es una partida guardada",
      "wrong-id": "su id no coincide con el nombre del archivo",
      "no-result": "no tiene resultado",
      "early-result": "tiene resultado, pero está sin terminar",
    },
    badField: (field) => `«${field}» falta o es incorrecto`,
    stillUnsaved: (path, cause) => `Sigue sin guardarse en ${path}, porque ${cause}:`,
    unfinished: "sin terminar",
    endings: {
      won: (word) => `«${word}», ganada`,
      lost: (word) => `«${word}», perdida`,
      quit: (word) => `«${word}», abandonada`,
    },
  },
  notAnAnswer: (yes, no) => `Escribe ${yes} para decir que sí, o ${no} para decir que no.`,
  playersCommand: {
    needsYes: (player) => `Borrar a «${player}» quita todas sus partidas. Para seguir, añade --yes.`,
    askReplace: (path) => `«${path}» ya existe. ¿Quieres reemplazarlo?`,
    exported: (path) =>
      `Las partidas están en ${path}. Para añadirlas en otro dispositivo, escribe «wordgames import ARCHIVO».`,
    mayBe: (name, player, command) => `Si «${name}» y «${player}» son la misma persona: ${command}`,
  },
  archive: { legend: "+ ganado, x perdido, ~ empezado, . sin jugar" },
  chooseFile: {
    label: "Lista propia",
    summary: "Juega con tu propia lista de palabras",
    inUse: (name) => `Lista: ${name}`,
    prompt: "Escribe dónde está el archivo, o arrástralo aquí",
    orBundled: "Déjalo vacío para volver a las palabras de siempre.",
    opened: (count, name) => `Ahora los juegos usan ${words(count)} de ${name}.`,
    closed: "Ahora los juegos usan las palabras de siempre.",
  },
  puzzleCode: {
    label: "Código de partida",
    summary: "Juega la partida que te envió alguien",
    prompt: "Pega el código, o el mensaje entero",
    notFound: "Ahí no hay un código de partida. Revisa si lo copiaste completo.",
  },
  importCommand: {
    missing: (path) => `«${path}» no existe.`,
    unreadable: (path, cause) => `No se puede leer «${path}»: ${cause}.`,
    badArchive: (path) => `No se puede leer «${path}». El archivo comprimido está dañado o es demasiado grande.`,
    unreadableFolder: (path, cause) => `No se puede leer la carpeta ${path}: ${cause}.`,
    tooLarge: (path, megabytes) =>
      `No se puede importar «${path}». Tiene que ser un archivo normal de hasta ${megabytes} MB.`,
    emptyFolder: (path) =>
      `No hay partidas guardadas en «${path}». Elige la carpeta que tiene dentro «players» y «lists».`,
    refused: {
      newer: (path) => `«${path}» se exportó con una versión más nueva de wordgames. Actualiza esta para importarlo.`,
      damaged: (path) => `«${path}» está dañado o le falta una parte. Vuelve a exportar las partidas.`,
      other: (path) =>
        `«${path}» no contiene partidas. Puedes importar un texto con códigos de resultado, un archivo exportado o una carpeta de datos. Si es un zip, descomprímelo primero.`,
    },
    skipped: (count, path) =>
      `${agree(count, { one: "Se omitió", other: "Se omitieron" })} ${games(count)} de «${path}», por tener daños o ser de una versión más nueva de wordgames.`,
    giveName: "Para ponerles un nombre, añade --as NOMBRE.",
    inFile: (path, note) => `«${path}»: ${note}`,
    player: (name) => `«${name}»`,
    renamed: (name, player) => `«${name}» como «${player}»`,
    row: (path, who, added, there) => `${path}: ${who}, nuevas: ${added}, ya estaban: ${there}`,
    added: (count, there) =>
      `${agree(count, { one: "Se añadió", other: "Se añadieron" })} ${games(count)}. Ya estaban: ${there}.`,
    wouldAdd: (count, there) =>
      `${agree(count, { one: "Se añadiría", other: "Se añadirían" })} ${games(count)}. Ya estaban: ${there}.`,
  },
  wordFile: {
    cures: {
      phrases: "Con --phrases, cada línea es una sola entrada.",
      columns: "Elige con --word-column y --clue-column.",
      group: "Elige uno con --group.",
      lang: "Indica su idioma con --lang, como en --lang cs o --lang tr.",
    },
    skipped: (count, command) =>
      `${agree(count, { one: "Se omitió", other: "Se omitieron" })} ${entries(count)} del archivo. Para ver por qué: ${command}`,
  },
};
