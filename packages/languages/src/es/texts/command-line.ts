import type { CommandLineTexts } from "../../texts/command-line.ts";

export const texts: CommandLineTexts = {
  tryFair: "En Learndle suele hacer falta suerte. El modo justo (--fair, o el menú) siempre se puede resolver.",
  lengthOption: "La opción es --length.",
  gameSaved: (command) => `Tu partida está guardada: continúa con «${command}» o desde el menú.`,
  placeSaved: (command) => `Tu avance en la lista está guardado: continúa con «${command}» o desde el menú.`,
  noGame: {
    finished: (player) => `No hay ninguna partida terminada de «${player}».`,
    unfinished: (player) => `No hay ninguna partida a medias de «${player}».`,
  },
  othersHaveOne: (players) => `Para la de otra persona (${players.join(", ")}), añade --player NOMBRE.`,
  nothingToReview: (player) => `No hay ninguna partida de «${player}» que el entrenador pueda analizar.`,
  fewerGames: (player, count) =>
    `Las partidas de «${player}» llegan hasta la número ${count}. Para verlas: review --list`,
  foundAndMissed: (letter) => `La «${letter}» está en la palabra y también entre las letras falladas. Revísalas.`,
  noWordsIn: (lang, bundled) =>
    `No se incluyen palabras del idioma «${lang}», solo de ${bundled.join(", ")}. Para usar tu propia lista, añade --words ARCHIVO.`,
  settingsUnreadable: (path, cause) => `No se pueden leer los ajustes de ${path}: ${cause}. Se usan los habituales.`,
  settingsDamaged: (path) =>
    `El archivo de ajustes ${path} está dañado. Se conserva, y se usan los ajustes habituales.`,
  settingIgnored: (path, problem) => `Se ignora un ajuste de ${path}. ${problem}`,
  settingsSetAside: (path) => `El archivo de ajustes dañado se conserva como ${path}.`,
  settingsNotSaved: (path, cause) => `No se puede guardar el ajuste en ${path}: ${cause}.`,
};
