import type { ApplicationTexts } from "../../en/texts/application.ts";

export const texts: ApplicationTexts = {
  setup: { usual: "Habituel", maxWrongGuesses: "Erreurs permises", maxGuesses: "Essais permis" },
  unknownGame: (name) => `Il n’y a pas de jeu « ${name} ».`,
  badRules: (title) => `${title} ne se joue pas avec ces règles.`,
  noWordsIn: () => "Il n’y a pas de mots dans cette langue.",
  noTheme: (theme) => `Il n’y a pas de thème « ${theme} ».`,
  noLevel: (language, levels) => `${language} n’a que les niveaux ${levels.join(" et ")}.`,
  noDaily: (title) => `Il n’y a pas de défi du jour de ${title} à cette date.`,
  conflicts: {
    "finished-elsewhere": "Cette partie a déjà été terminée dans une autre fenêtre. C’est ce résultat-là qui compte.",
    "newer-version": "Cette partie n’est pas enregistrée, car une version plus récente de wordgames l’a déjà fait.",
  },
  canStillPlay: "Tu peux quand même jouer.",
  severalResults: (names) => `Ces noms ont plusieurs résultats, et chacun compte pour une seule personne : ${names}.`,
  notOutYet: (day) => `Le défi du ${day} n’est pas encore sorti.`,
  noSuchGame: "Cette partie n’est pas enregistrée ici.",
  noGame: {
    finished: (player) => `Il n’y a aucune partie terminée pour « ${player} ».`,
    unfinished: (player) => `Il n’y a aucune partie en cours pour « ${player} ».`,
  },
  nothingToReview: (player) => `Le coach ne peut analyser aucune partie de « ${player} ».`,
  foundAndMissed: (letter) => `« ${letter} » est à la fois dans le mot et parmi les mauvaises lettres. Vérifie-les.`,
  importing: {
    sameName: (name, path) => `« ${name} » a déjà des parties ici. Celles de ${path} comptent pour la même personne.`,
    namesake: (name, path, player) =>
      `« ${name} » de ${path} devient « ${player} », car un homonyme a joué le même défi autrement.`,
    nameless: "Les parties sans nom restent à part, par dossier.",
    heldBy: (name, path, player) =>
      `Des parties de « ${name} » de ${path} sont déjà ici sous le nom « ${player} », et le gardent.`,
    repeats: (player, count) =>
      `« ${player} » avait déjà joué ${count} de ces défis. Le second essai est gardé, mais ne compte pas.`,
    unfinished: (count) => `Parties en cours laissées de côté : ${count}.`,
    tryAgain: "Réimporte dès que possible. Rien ne comptera deux fois.",
  },
};
