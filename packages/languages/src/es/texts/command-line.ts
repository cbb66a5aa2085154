import type { CommandLineTexts } from "../../en/texts/command-line.ts";
import { entries } from "../counts.ts";

export const texts: CommandLineTexts = {
  tryFair: "En Learndle suele hacer falta suerte. El modo justo (--fair, o el menú) siempre se puede resolver.",
  lengthOption: "La opción es --length.",
  gameSaved: (command) => `Tu partida está guardada: continúa con «${command}».`,
  placeSaved: (command) => `Tu avance en la lista está guardado: continúa con «${command}» o desde el menú.`,
  othersHaveOne: (players) => `Para la de otra persona (${players.join(", ")}), añade --player NOMBRE.`,
  fewerGames: (player, count) =>
    `Las partidas de «${player}» llegan hasta la número ${count}. Para verlas: review --list`,
  noWordsIn: (lang, bundled) =>
    `No se incluyen palabras del idioma «${lang}», solo de ${bundled.join(", ")}. Para usar tu propia lista, añade --words ARCHIVO.`,
  settingsUnreadable: (path, cause) => `No se pueden leer los ajustes de ${path}: ${cause}. Se usan los habituales.`,
  settingsDamaged: (path) =>
    `El archivo de ajustes ${path} está dañado. Se conserva, y se usan los ajustes habituales.`,
  settingIgnored: (path, problem) => `Se ignora un ajuste de ${path}. ${problem}`,
  settingsSetAside: (path) => `El archivo de ajustes dañado se conserva como ${path}.`,
  settingsNotSaved: (path, cause) => `No se puede guardar el ajuste en ${path}: ${cause}.`,
  wordFile: {
    unopened: {
      missing: "no existe. Comprueba el nombre y la carpeta.",
      folder: "es una carpeta. Indica un archivo de palabras que esté dentro.",
      forbidden: "no se puede leer: falta el permiso. Cambia sus permisos o usa una copia.",
      busy: "está abierto en otro programa. Ciérralo allí y vuelve a intentarlo.",
    },
    unreadable: (code) => `no se puede leer (${code}). Prueba con una copia.`,
    cures: {
      phrases: "Con --phrases, cada línea es una sola entrada.",
      columns: "Elige con --word-column y --clue-column.",
      group: "Elige uno con --group.",
      lang: "Indica su idioma con --lang, como en --lang cs o --lang tr.",
    },
    skipped: (count, command) => `Sin usar: ${entries(count)} del archivo. Para ver por qué: ${command}`,
  },
};
