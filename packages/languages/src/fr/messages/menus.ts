import type { MenusPart } from "../../translation.ts";
import { letters, number, plural, pupils, words } from "../counts.ts";

const playsOf = (count: number, listSize: number): string =>
  `Utilise ${words(count)} de la liste sur ${number(listSize)}`;

export const menus: MenusPart = {
  menu: {
    resume: (title) => ({ label: "Continuer", summary: `Reprends ta partie (${title})` }),
    daily: { label: "Défis du jour", summary: "Les mêmes pour tout le monde, une fois par jour" },
    statistics: { label: "Statistiques", summary: "Tes victoires, tes séries et tes mots à revoir" },
    player: (name) => ({ label: "Qui joue ?", summary: `Tu joues sous le nom « ${name} » : change de personne` }),
    practise: { label: "Révision", summary: "Écris les mots que tu as manqués" },
    history: { label: "Historique", summary: "Revois une ancienne partie avec le coach" },
    coach: { label: "Coach", summary: "De l’aide pour une partie que tu joues ailleurs" },
    report: { label: "Bilan de classe", summary: "Chaque élève, mot par mot" },
    settings: { label: "Réglages", summary: "Langues, dessin, mode difficile et affichage" },
    usualLength: (length, count, listSize) => ({ label: letters(length), summary: playsOf(count, listSize) }),
    anyLength: (count, listSize) => ({ label: "Selon le mot", summary: playsOf(count, listSize) }),
    dailyStatus: {
      new: "Pas encore joué",
      playing: "Commencé : à reprendre",
      won: "Gagné",
      lost: "Perdu",
      quit: "Abandonné",
    },
    questions: { mode: "Mode", theme: "Thème", level: "Niveau", length: "Longueur" },
    modes: {
      classic: { label: "Classique", summary: "Les règles habituelles" },
      fair: { label: "Équitable", summary: "Le mot est dans une réserve, et on peut toujours le trouver" },
      hard: { label: "Difficile", summary: "Tu dois réutiliser les lettres trouvées" },
      evil: { label: "Diabolique", summary: "Aucun mot n’est choisi : le jeu esquive tes essais" },
      twoPlayers: { label: "À deux", summary: "Un duel : chacun choisit le mot à son tour" },
    },
    anyTheme: { label: "Tous", summary: "Des mots de toutes sortes" },
    themeSummary: (count) => `${words(count)} avec des indices`,
    levels: {
      normal: { label: "Normal", summary: "Des mots de tous les jours" },
      easy: { label: "Facile", summary: "Seulement les mots les plus courants" },
      hard: { label: "Rares", summary: "Des mots moins courants" },
    },
  },
  settings: {
    names: {
      player: { label: "Qui joue ?", summary: "À qui sont ces parties" },
      lang: { label: "Mots", summary: "La langue des mots" },
      "ui-lang": { label: "Messages", summary: "La langue des menus et des messages" },
      figure: { label: "Dessin", summary: "Ce que dessinent les erreurs" },
      hard: { label: "Mode difficile", summary: "Il faut réutiliser les lettres trouvées" },
      look: { label: "Apparence", summary: "Claire ou sombre" },
      animation: { label: "Animation", summary: "Les tuiles se retournent une à une" },
      "high-contrast": { label: "Contraste élevé", summary: "Tuiles bleues et orange, sans texte gris" },
      ascii: { label: "ASCII seul", summary: "Dessine avec des caractères simples" },
      "screen-reader": { label: "Lecteur d’écran", summary: "Des phrases à la place des dessins" },
    },
    values: {
      gallows: "Potence",
      snowman: "Bonhomme de neige",
      flower: "Fleur",
      system: "Automatique",
      light: "Claire",
      dark: "Sombre",
      on: "Oui",
      off: "Non",
    },
    notASetting: (name, names) => `Le réglage « ${name} » n’existe pas. Les réglages sont ${names.join(", ")}.`,
    notAValue: (name, values) => `Le réglage ${name} accepte ces valeurs : ${values.join(", ")}.`,
  },
  statistics: {
    figures: {
      played: "Jouées",
      won: "Gagnées",
      streak: "Série en cours",
      bestStreak: "Meilleure série",
      dailyStreak: "Jours de suite",
      daily: "Défis du jour",
      practice: "Autres parties",
      bestScore: "Meilleur score",
      assisted: "Gagnées avec aide",
      missed: "Mots à revoir",
    },
    won: (count, percent) => `${number(count)} (${percent} %)`,
    dailyStreak: (days, best) =>
      plural(days, { one: "jour", other: "jours" }) + (best > days ? ` (record : ${best})` : ""),
    wonOfPlayed: (won, played) => `${plural(won, { one: "victoire", other: "victoires" })} sur ${number(played)}`,
    histograms: { guesses: "Victoires par nombre d’essais", wrong: "Victoires par nombre d’erreurs" },
    allGames: "Tous les jeux",
    heading: (player) => `Statistiques pour ${player}`,
    everyone: (players) => `Tout le monde (${plural(players, { one: "personne", other: "personnes" })})`,
    noGames: (player) =>
      player === undefined ? "Personne n’a encore terminé de partie." : `${player} n’a pas encore terminé de partie.`,
    today: "aujourd’hui",
    nextPuzzle: (hours, minutes) =>
      `Prochain défi dans ${[hours && plural(hours, { one: "heure", other: "heures" }), minutes && plural(minutes, { one: "minute", other: "minutes" })].filter(Boolean).join(" et ")}.`,
    stillToPlay: (titles) => `Encore à jouer aujourd’hui : ${titles.join(", ")}.`,
    allPlayed: "Tu as joué tous les défis du jour.",
  },
  practice: {
    due: (count) => `${words(count)} à réviser`,
    nextDue: (day, isTomorrow) => `Rien à réviser. Le prochain mot revient ${isTomorrow ? "demain" : `le ${day}`}`,
    nothingToPractise: "Rien à réviser. Les mots manqués ou trouvés avec de l’aide reviennent ici",
  },
  report: {
    title: "Bilan de classe",
    scope: (pupilCount, wordCount, lists, days) =>
      `${pupils(pupilCount)}, par réussite croissante, et ${words(wordCount)}, du plus difficile au plus facile.` +
      (lists.length > 0
        ? ` D’après ${lists.slice(0, 3).join(", ")}${lists.length > 3 ? " et d’autres listes" : ""}.`
        : "") +
      (days ? ` Parties du ${days[0]}${days[0] === days[1] ? "" : ` au ${days[1]}`}.` : ""),
    pupil: "Élève",
    results: { right: "juste du premier coup", helped: "juste avec aide", missed: "manqué", unplayed: "pas joué" },
    misspellings: "Fautes les plus fréquentes",
    nothing: "Personne n’a encore terminé de partie.",
    cut: (pupilCount, wordCount) => `Il n’y a de place ici que pour ${pupils(pupilCount)} et ${words(wordCount)}.`,
  },
};
