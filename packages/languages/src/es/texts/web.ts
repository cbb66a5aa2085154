import type { PlayTexts, WebTexts } from "../../en/texts/web.ts";
import { agree, games, number } from "../counts.ts";

export const playTexts: PlayTexts = {
  close: "Cerrar",
  loading: "Cargando…",
  play: {
    keyboard: "Teclado",
    enter: "Enviar",
    erase: "Borrar",
    solve: "Resolver",
    wholeWord: "La palabra entera",
    severalLetters: "Escribe una sola letra. Para probar la palabra entera, elige «Resolver».",
    bank: "La palabra es una de estas",
    wrongWords: "Palabras probadas",
    askGiveUp: "¿Te rindes?",
    giveUpMeans: "Verás la palabra, y la partida contará como perdida.",
    playOn: "Seguir jugando",
    clueField: "Una pista, si quieres",
    begin: "Empezar",
    check: "Comprobar",
    hear: "Escuchar",
    slower: "Despacio",
    voice: "Voz",
    noVoice: "Este dispositivo no puede decir la palabra en voz alta, así que tienes una pista.",
    lookFirst: "Mira la palabra. Luego ocúltala y escríbela.",
    ready: "Ocultar",
    typingHelp: "Toca las teclas o escribe con tu teclado.",
  },
  grids: {
    clues: "Pistas",
    words: "Palabras que buscar",
    answer: "Tu respuesta",
    previous: "Pista anterior",
    next: "Pista siguiente",
    filled: "completa",
    reveal: "Descubrir",
    countsAsHelp: "Comprobar o descubrir cuenta como ayuda en esa palabra.",
    larger: "Agrandar las casillas",
    whole: "Ver toda la cuadrícula",
    place: (place, length, letter) => `Letra ${place} de ${length}: ${letter}.`,
    choosing: "Arrastra sobre una palabra, o toca su primera y su última letra.",
    chosen: (letters) => `Has elegido: ${letters}.`,
    hinted: (entry) => `Un círculo de puntos marca dónde empieza «${entry}».`,
    wordStarts: "aquí empieza una palabra",
    helped: "con ayuda",
    missed: "sin encontrar",
    giveUpMeans: "Verás todas las palabras, y la partida contará como perdida.",
    tapping:
      "Toca una casilla o una pista, y escribe. Toca otra vez la casilla para cambiar entre horizontal y vertical.",
    crosswordKeys:
      "Las flechas mueven el cursor, y Espacio cambia de dirección. Intro va a la siguiente palabra incompleta.",
    tabbing: "Tab y Mayús+Tab pasan de una pista a otra. Escape sale de la cuadrícula.",
    marks:
      "Una letra incorrecta aparece tachada, y una correcta lleva una marca. Una letra descubierta tiene una esquina rellena.",
    searchKeys:
      "Con el teclado, muévete con las flechas y pulsa Intro o Espacio en la primera y la última letra. Escape cancela.",
    zooming:
      "Si las casillas son pequeñas, la lupa las agranda. Entonces arrastra para mover la cuadrícula, y toca para elegir.",
  },
  result: {
    playSame: "Juega la misma partida:",
    playEndedOn: "Juega con la misma palabra, sin trucos malvados:",
    copied: "Copiado. Pégalo en un mensaje para alguien.",
    copyByHand: "Copia esto y envíaselo a alguien.",
    playMore: "Jugar otra",
    nextWord: "Siguiente palabra",
  },
};

export const texts: WebTexts = {
  ...playTexts,
  game: "Juego",
  back: "Volver",
  home: "Todos los juegos",
  notSaving:
    "Este navegador no puede guardar nada, porque su memoria está bloqueada o llena. Puedes seguir jugando, pero las partidas, las listas y los códigos nuevos pueden perderse al cerrar la página.",
  problem: {
    title: "Algo salió mal",
    notLoaded:
      "Esta parte no se cargó. Revisa tu internet. La página lo intentará otra vez en cuanto vuelva la conexión.",
    broken: (detail) =>
      `Algo anda mal en el juego, o este navegador es demasiado antiguo. El navegador dice: ${detail}`,
    reload: "Reintentar",
    tooOld: (browsers) =>
      `Este navegador es demasiado antiguo para estos juegos. Actualízalo. Necesitas uno de estos, o uno más nuevo: ${browsers}.`,
    notStarted:
      "Los juegos no se abrieron. Necesitan JavaScript y, la primera vez, internet. Vuelve a cargar la página.",
    noPage: "Aquí no hay nada. Si usaste un enlace, puede que le falte una parte.",
  },
  menu: {
    games: "Juega todas las veces que quieras",
    options: (title) => `Más formas de jugar a ${title}`,
    play: "Jugar",
    code: { label: "Partida compartida", summary: "Pega el código que te enviaron" },
    teacher: { label: "Tus propias palabras", summary: "Crea un juego para tu clase con una lista" },
  },
  archive: { earlier: "Mes anterior", later: "Mes siguiente" },
  statistics: {
    daysPlayed: "Días jugados",
    earlier: "Partidas anteriores",
    noGames: "Termina una partida y aparecerá aquí.",
  },
  settings: {
    useName: "Añadir",
    offline: {
      fetching: "Los juegos se están copiando a este dispositivo, para que puedas jugar sin internet.",
      ready: "Puedes jugar en este dispositivo sin internet.",
      failed:
        "Por ahora necesitas internet, porque no se pudo copiar un archivo a este dispositivo. Si sigue pasando, avisa a la persona que se encarga de este sitio.",
      unavailable:
        "Aquí necesitas internet. Para jugar sin conexión, la dirección debe empezar con https y el navegador debe dejar que este sitio guarde datos.",
    },
    privacy: "No hay cuentas ni seguimiento. Nada sale de este dispositivo.",
    licences: "Licencias",
  },
  transfer: {
    title: "Copia de seguridad",
    about:
      "Tus partidas y tus ajustes solo se guardan en este navegador. Las listas, los nombres y los códigos de la clase, también. «Exportar» lo pone todo en un archivo. «Importar» abre ese archivo, aquí o en otro dispositivo.",
    safari: "Si pasas siete días sin entrar, Safari borra todo lo que guardó este sitio.",
    saveBackup: "Guardar una copia",
    export: "Exportar",
    import: "Importar",
    imported: (player, added, alreadyThere) =>
      `${player}: ${agree(added, { one: "se añadió", other: "se añadieron" })} ${games(added)}. Ya había ${number(alreadyThere)}.`,
    unfinished: (count) =>
      `${agree(count, { one: "Se añadió", other: "Se añadieron" })} ${games(count)} que aún puedes terminar.`,
    settingsTaken: "Se añadieron los ajustes.",
    listsTaken: (count) => `Listas de palabras añadidas: ${number(count)}.`,
    copiesTaken: (count) => `Listas añadidas como copias, porque difieren de las de aquí: ${number(count)}.`,
    codesTaken: (count) => `Códigos de resultado añadidos: ${number(count)}.`,
    classTaken: "Se añadieron otros datos de la clase, como los nombres.",
    nothingNew: "Ese archivo no contiene nada nuevo.",
    working: "Trabajando. No cierres esta página…",
    failed: (detail) => `No funcionó. El navegador dice: ${detail}`,
    tooLarge: (megabytes) => `Ese archivo es demasiado grande. El límite es de ${megabytes} MB.`,
    noRoom: "Este navegador no puede guardar partidas, porque su memoria está bloqueada o llena.",
    unreadable: (count) =>
      `${agree(count, { one: "Se omitió", other: "Se omitieron" })} ${games(count)}, por tener daños o ser de una versión más nueva de wordgames.`,
    problems: {
      newer: "Ese archivo es de una versión más nueva de wordgames.",
      damaged: "Ese archivo está dañado o alguien lo cambió, así que no se añadió nada. Vuelve a exportarlo.",
      other: "Ese archivo no tiene partidas. Elige uno hecho con «Exportar».",
    },
  },
  coach: {
    howToMark: "Añade cada intento y toca sus casillas hasta que queden como en tu reto.",
    howToSpell: "Escribe lo que tienes de la palabra, con _ por cada letra oculta.",
    guess: (row) => `Intento ${row}`,
    add: "Añadir",
    removeRow: (row) => `Quitar la fila ${row}`,
    pattern: "La palabra hasta ahora",
    missed: "Letras que no están",
    ask: "Preguntar al entrenador",
    thinking: "Pensando…",
    played: (guess) => `Probé «${guess}»`,
  },
};
