import type { ElementTexts } from "../../en/texts/element.ts";

export const texts: ElementTexts = {
  noGame: (games) => `Indique un jeu pour cet élément. Les jeux sont : ${games}.`,
  badValue: (attribute, wanted) => `${attribute} n’est pas valide. Valeurs possibles : ${wanted}`,
  notOfGame: (attribute, title) => `Le jeu ${title} n’accepte pas ${attribute}.`,
  notTogether: (one, other) => `${one} et ${other} ne s’utilisent pas ensemble.`,
  noWords: "La liste de mots est vide.",
  notLoaded: (path) =>
    `Impossible de charger ${path}. Vérifie ta connexion. Si ce site est le tien, mets tout son dossier sur le serveur, à côté de word-game.js.`,
  noRoom: "Impossible d’enregistrer des parties dans ce navigateur, car son stockage est bloqué ou plein.",
  unreadable: "Une partie enregistrée est abîmée, ou vient d’une version plus récente.",
  leftOver: (title, day) => `Tu n’as pas fini le défi ${title} du ${day}. Voici celui du jour.`,
  today: "Jouer au défi du jour",
};
