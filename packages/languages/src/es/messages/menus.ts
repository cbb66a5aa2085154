import type { MenusPart } from "../../translation.ts";
import { letters, number, plural, pupils, words } from "../counts.ts";

const playsOf = (count: number, listSize: number): string => `Usa ${number(count)} de ${words(listSize)} de la lista`;

export const menus: MenusPart = {
  menu: {
    resume: (title) => ({ label: "Continuar", summary: `Sigue con tu partida de ${title}` }),
    daily: { label: "Retos de hoy", summary: "Los mismos para todo el mundo, una vez al día" },
    statistics: { label: "Estadísticas", summary: "Tus victorias, tus rachas y lo que más fallas" },
    player: (name) => ({ label: "Quién juega", summary: `Juegas como «${name}»: cambia de persona` }),
    practise: { label: "Practicar", summary: "Escribe las palabras que has fallado" },
    history: { label: "Historial", summary: "Repasa una partida anterior con el entrenador" },
    coach: { label: "Entrenador", summary: "Ayuda con un juego que tienes en otro sitio" },
    report: { label: "Informe de clase", summary: "Cada estudiante con cada palabra" },
    settings: { label: "Ajustes", summary: "Idiomas, dibujo, modo difícil y pantalla" },
    usualLength: (length, count, listSize) => ({ label: letters(length), summary: playsOf(count, listSize) }),
    anyLength: (count, listSize) => ({ label: "La de cada palabra", summary: playsOf(count, listSize) }),
    dailyStatus: {
      new: "Sin jugar",
      playing: "Empezado: continúa",
      won: "Ganado",
      lost: "Perdido",
      quit: "Abandonado",
    },
    questions: { mode: "Modo", theme: "Tema", level: "Nivel", length: "Longitud" },
    modes: {
      classic: { label: "Clásico", summary: "Las reglas de siempre" },
      fair: { label: "Justo", summary: "La palabra está en un banco y siempre se puede encontrar" },
      hard: { label: "Difícil", summary: "Tienes que seguir usando las letras que encuentres" },
      evil: { label: "Malvado", summary: "No hay palabra elegida: el juego te esquiva" },
      twoPlayers: { label: "Para dos", summary: "Un duelo: por turnos, cada cual pone la palabra" },
    },
    anyTheme: { label: "Cualquiera", summary: "Palabras de todo tipo" },
    themeSummary: (count) => `${words(count)} con pistas`,
    levels: {
      normal: { label: "Normal", summary: "Palabras de todos los días" },
      easy: { label: "Fácil", summary: "Solo las palabras más comunes" },
      hard: { label: "Raras", summary: "Palabras menos comunes" },
    },
  },
  settings: {
    names: {
      player: { label: "Quién juega", summary: "De quién son estas partidas" },
      lang: { label: "Palabras", summary: "El idioma de las palabras" },
      "ui-lang": { label: "Mensajes", summary: "El idioma de los menús y los mensajes" },
      figure: { label: "Dibujo", summary: "Lo que dibujan los fallos" },
      hard: { label: "Modo difícil", summary: "Hay que seguir usando las letras encontradas" },
      look: { label: "Aspecto", summary: "Claro u oscuro" },
      animation: { label: "Animación", summary: "Las casillas se giran una a una" },
      "high-contrast": { label: "Alto contraste", summary: "Casillas azules y naranjas, sin texto gris" },
      ascii: { label: "Solo ASCII", summary: "Dibuja con caracteres sencillos" },
      "screen-reader": { label: "Lector de pantalla", summary: "Frases en lugar de dibujos" },
    },
    values: {
      gallows: "Horca",
      snowman: "Muñeco de nieve",
      flower: "Flor",
      system: "Automático",
      light: "Claro",
      dark: "Oscuro",
      on: "Sí",
      off: "No",
    },
    notASetting: (name, names) => `No existe el ajuste «${name}». Los ajustes son ${names.join(", ")}.`,
    notAValue: (name, values) => `El ajuste ${name} admite estos valores: ${values.join(", ")}.`,
  },
  statistics: {
    figures: {
      played: "Jugadas",
      won: "Ganadas",
      streak: "Racha actual",
      bestStreak: "Mejor racha",
      dailyStreak: "Racha diaria",
      daily: "Retos diarios",
      practice: "Otras partidas",
      bestScore: "Récord de puntos",
      assisted: "Ganadas con ayuda",
      missed: "Más falladas",
    },
    won: (count, percent) => `${number(count)} (${percent} %)`,
    dailyStreak: (days, best) =>
      plural(days, { one: "día", other: "días" }) + (best > days ? ` (récord: ${best})` : ""),
    wonOfPlayed: (won, played) => `${plural(won, { one: "victoria", other: "victorias" })} de ${number(played)}`,
    histograms: { guesses: "Victorias por intentos", wrong: "Victorias por fallos" },
    allGames: "Todos los juegos",
    heading: (player) => `Estadísticas de ${player}`,
    everyone: (players) => `Todo el grupo (${plural(players, { one: "persona", other: "personas" })})`,
    noGames: (player) =>
      player === undefined
        ? "Nadie ha terminado una partida todavía."
        : `${player} aún no ha terminado ninguna partida.`,
    today: "hoy",
    nextPuzzle: (hours, minutes) =>
      `El próximo reto llega en ${[hours && plural(hours, { one: "hora", other: "horas" }), minutes && plural(minutes, { one: "minuto", other: "minutos" })].filter(Boolean).join(" y ")}.`,
    stillToPlay: (titles) => `Por jugar hoy: ${titles.join(", ")}.`,
    allPlayed: "Has jugado todos los retos de hoy.",
  },
  practice: {
    due: (count) => `Toca repasar ${words(count)}`,
    nextDue: (day, isTomorrow) =>
      `No toca repasar nada. La próxima palabra vuelve ${isTomorrow ? "mañana" : `el ${day}`}`,
    nothingToPractise: "No toca repasar nada. Aquí vuelven las palabras que fallas o aciertas con ayuda",
  },
  report: {
    title: "Informe de clase",
    scope: (pupilCount, wordCount, lists, days) =>
      `${pupils(pupilCount)}, de menos a más aciertos, y ${words(wordCount)}, de más a menos difícil.` +
      (lists.length > 0 ? ` De ${lists.slice(0, 3).join(", ")}${lists.length > 3 ? " y otras listas" : ""}.` : "") +
      (days ? ` Partidas del ${days[0]}${days[0] === days[1] ? "" : ` al ${days[1]}`}.` : ""),
    pupil: "Estudiante",
    results: { right: "bien a la primera", helped: "bien con ayuda", missed: "fallada", unplayed: "sin jugar" },
    misspellings: "Faltas más comunes",
    nothing: "Nadie ha terminado una partida todavía.",
    cut: (pupilCount, wordCount) => `Aquí solo hay sitio para ${pupils(pupilCount)} y ${words(wordCount)}.`,
  },
};
