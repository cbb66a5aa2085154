import type { ElementTexts } from "../../en/texts/element.ts";

export const texts: ElementTexts = {
  noGame: (games) => `Indica un juego para este elemento. Los juegos son: ${games}.`,
  badValue: (attribute, wanted) => `${attribute} no es válido. Admite: ${wanted}`,
  notOfGame: (attribute, title) => `${title} no admite ${attribute}.`,
  notTogether: (one, other) => `${one} y ${other} no se pueden usar a la vez.`,
  noWords: "La lista de palabras está vacía.",
  notLoaded: (path) =>
    `No se pudo cargar ${path}. Revisa tu conexión. Si este sitio es tuyo, sirve su carpeta entera junto a word-game.js.`,
  noRoom: "Este navegador no puede guardar partidas, porque su memoria está bloqueada o llena.",
  unreadable: "Hay una partida guardada que está dañada o es de una versión más nueva.",
  leftOver: (title, day) => `No terminaste el reto de ${title} del ${day}. Aquí tienes el de hoy.`,
  today: "Jugar el reto de hoy",
};
