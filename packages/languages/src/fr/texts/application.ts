import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Habituel", maxWrongGuesses: "Erreurs permises", maxGuesses: "Essais permis" },
  notOutYet: (day) => `Le défi du ${day} n’est pas encore sorti.`,
  noSuchGame: "Cette partie n’est pas enregistrée ici.",
  noGame: {
    finished: (player) => `Il n’y a aucune partie terminée pour « ${player} ».`,
    unfinished: (player) => `Il n’y a aucune partie en cours pour « ${player} ».`,
  },
  nothingToReview: (player) => `Le coach ne peut analyser aucune partie de « ${player} ».`,
  foundAndMissed: (letter) => `« ${letter} » est à la fois dans le mot et parmi les mauvaises lettres. Vérifie-les.`,
};
