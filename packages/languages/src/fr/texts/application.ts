import type { ApplicationPlayTexts, ApplicationTexts } from "../../en/texts/application.ts";
import { games, plural, words } from "../counts.ts";

export const playTexts: ApplicationPlayTexts = {
  locale: "fr",
  yes: "Oui",
  no: "Non",
  inLanguage: (title, language) => `${title} (${language})`,
  next: (what) => `Suite : ${what}`,
  daily: {
    progress: (done, all) => `${plural(done, { one: "terminé", other: "terminés" })} sur ${all}`,
    streak: (days) => `${plural(days, { one: "jour", other: "jours" })} de suite`,
    done: "Terminé",
    leftOver: (title, day) =>
      `Tu n’as pas fini le défi ${title} du ${day}. Il t’attend dans les archives. Il compte encore pour ta série.`,
    withOthers: (streak, days) => `${streak} (${days} avec les autres jeux)`,
    outsideStreak: "Les défis des jours passés ne comptent pas pour ta série.",
  },
  friend: { you: "Toi", friend: "Ton adversaire" },
  match: {
    usualName: (side) => `Joueur ${side}`,
    rules: "Chacun choisit un mot à son tour. Si l’autre le trouve, il marque un point. Sinon, le point est pour toi.",
    askFirst: (usual) => `Qui choisit le premier mot (${usual})`,
    askSecond: (usual) => `Qui devine en premier (${usual})`,
    sameName: "Il faut deux noms différents.",
    sets: (setter, guesser) => `${setter} écrit un mot secret. Pendant ce temps, ${guesser} regarde ailleurs.`,
    guesses: (name) => `${name} devine.`,
    point: (name) => `Un point pour ${name}.`,
    score: (one, points, other, others) => `Score : ${points} pour ${one}, ${others} pour ${other}.`,
    wins: (name) => `${name} gagne le match.`,
    draw: "Match nul.",
  },
  grids: {
    checkWord: "Vérifier le mot",
    checkAll: "Tout vérifier",
    revealLetter: "Révéler la lettre",
    revealWord: "Révéler le mot",
    found: "trouvé",
  },
  noDictionary: "Il n’y a pas de dictionnaire pour la langue de cette liste.",
  unknownGame: (name) => `Il n’y a pas de jeu « ${name} ».`,
  badRules: (title) => `Le jeu ${title} ne se joue pas avec ces règles.`,
  noWordsIn: () => "Il n’y a pas de mots dans cette langue.",
  noTheme: (theme) => `Il n’y a pas de thème « ${theme} ».`,
  noLevel: (language, levels) => `Pour cette langue (${language}), il n’y a que les niveaux ${levels.join(" et ")}.`,
  dailyNeedsList: (title) => `Le jeu ${title} n’a de défi du jour qu’avec un thème ou avec ta propre liste.`,
  noDaily: (title) => `Il n’y a pas de défi à cette date pour le jeu ${title}.`,
  conflicts: {
    "finished-elsewhere": "Cette partie a déjà été terminée dans une autre fenêtre. C’est ce résultat-là qui compte.",
    "newer-version":
      "Impossible d’enregistrer cette partie ici, car une version plus récente de wordgames l’a déjà fait.",
  },
  canStillPlay: "On peut quand même jouer.",
  notOutYet: (day) => `Le défi du ${day} n’est pas encore sorti.`,
  unanswered: "Il n’y a pas eu de réponse, donc rien n’a changé.",
  noSuchGame: "Cette partie n’est pas enregistrée ici.",
  noGame: {
    finished: (player) => `Il n’y a aucune partie terminée pour « ${player} ».`,
    unfinished: (player) => `Il n’y a aucune partie en cours pour « ${player} ».`,
  },
  nothingToReview: (player) => `« ${player} » n’a pas encore de partie à montrer au coach.`,
  foundAndMissed: (letter) =>
    `La lettre « ${letter} » ne peut pas être à la fois dans le mot et absente. Vérifie ce que tu as écrit.`,
};

export const texts: ApplicationTexts = {
  ...playTexts,
  menu: {
    today: "Aujourd’hui",
    more: { label: "Plus", summary: "Révision, archives, coach, joueurs, réglages" },
    moreWithDue: (due) => `${due} ; archives, joueurs, réglages`,
    archive: { label: "Archives", summary: "Revoir les jours passés et jouer les défis manqués" },
  },
  practice: {
    movedOn: (word, day, isTomorrow) => `Bravo ! Tu reverras « ${word} » ${isTomorrow ? "demain" : `le ${day}`}.`,
    notDue: (word, day, isTomorrow) =>
      `Tu as déjà réussi « ${word} ». Tu reverras ce mot ${isTomorrow ? "demain" : `le ${day}`}.`,
    mastered: (word) => `Tu connais bien « ${word} » maintenant. Tu n’as plus besoin de réviser ce mot.`,
    notFirstTry: (word) => `Révise encore « ${word} », pour le trouver sans essai en plus.`,
    helped: (word) => `Révise encore « ${word} », pour le trouver sans aide.`,
    missed: (word) => `Révise encore « ${word} ».`,
    dueAgain: (word) => `« ${word} » revient dans tes mots à réviser.`,
    allMovedOn: (list) => `Fini pour aujourd’hui : ${list}`,
    allMastered: (list) => `Tu connais maintenant : ${list}`,
    allStillDue: (list) => `Encore à réviser : ${list}`,
    more: (count, language) => `${words(count)} en ${language}`,
  },
  players: {
    title: "Joueurs",
    add: { label: "Nouveau joueur", summary: "Écrire un prénom" },
    askName: "Prénom",
    askNewName: (player) => `Le nouveau nom de « ${player} »`,
    askInto: (player) => `Fusionner « ${player} » avec quel joueur`,
    played: (count) => games(count),
    isPlaying: "joue en ce moment",
    none: "Personne n’a encore joué ici.",
    actions: {
      choose: { label: "Choisir", summary: "Jouer sous ce nom à partir de maintenant" },
      rename: { label: "Renommer", summary: "Changer le nom et garder les parties" },
      merge: { label: "Fusionner", summary: "Donner toutes les parties à un autre joueur" },
      export: { label: "Exporter", summary: "Mettre les parties dans un fichier, pour un autre appareil" },
      delete: { label: "Supprimer", summary: "Effacer le joueur et toutes ses parties" },
    },
    askOwner: (name) => `Quelqu’un a joué ici sans donner son nom. C’était toi, ${name} ?`,
    ownerMeans: "Si oui, ces parties et leur série deviennent les tiennes.",
    askMerge: (from, into) => `Fusionner « ${from} » avec « ${into} » ?`,
    mergeMeans: (from, into) =>
      `« ${into} » reçoit toutes les parties, et « ${from} » disparaît. On ne pourra pas annuler.`,
    askDelete: (player) => `Supprimer « ${player} » ?`,
    deleteMeans: (count) =>
      `Cela efface ${games(count)} pour toujours. Pour garder une copie, choisir d’abord Exporter.`,
    renamed: (from, to) => `« ${from} » s’appelle maintenant « ${to} ».`,
    merged: (from, into, count) => `« ${into} » a reçu ${games(count)} de « ${from} ».`,
    repeats: (count) => `Défis joués sous les deux noms : ${count}. Pour chacun, seule la première partie compte.`,
    deleted: (player) => `« ${player} » n’existe plus.`,
    unknown: (name) => `Personne ne s’appelle « ${name} ».`,
    taken: (name) => `« ${name} » existe déjà. Si c’est la même personne, choisir Fusionner.`,
    samePlayer: "C’est la même personne.",
  },
  setup: {
    usual: "Normal",
    maxWrongGuesses: "Erreurs permises",
    maxGuesses: "Essais permis",
    daily: {
      label: "Défi",
      off: { label: "Au hasard", summary: "Un nouveau à chaque fois" },
      on: { label: "Du jour", summary: "Un par jour avec ces mots, le même pour tout le monde" },
    },
    strict: {
      label: "Correction",
      off: { label: "Normale", summary: "Les majuscules ne comptent pas, et un autre mot n’est pas une faute" },
      on: { label: "Stricte", summary: "Chaque faute compte, même une majuscule" },
    },
    dictation: {
      label: "Indices",
      off: { label: "Montrer l’indice", summary: "Lire l’indice, et entendre le mot s’il y a une voix" },
      on: { label: "Dictée", summary: "Seulement entendre le mot. Sans voix, l’indice s’affiche" },
    },
    directions: {
      label: "Sens",
      normal: { label: "Normal", summary: "À l’horizontale, à la verticale et en diagonale" },
      easy: { label: "Facile", summary: "Seulement à l’horizontale et à la verticale" },
      hard: { label: "Difficile", summary: "Dans les huit sens, même à l’envers" },
    },
    cluesOnly: {
      label: "Liste",
      off: { label: "Mots", summary: "Voir les mots à chercher" },
      on: { label: "Indices", summary: "Voir seulement l’indice de chaque mot" },
    },
    realWords: {
      label: "Essais",
      off: { label: "Lettres libres", summary: "N’importe quelles lettres font un essai" },
      on: { label: "Vrais mots", summary: "Un essai doit être dans la liste ou le dictionnaire" },
    },
  },
  importing: {
    sameName: (name, path) =>
      `« ${name} » dans ${path} et « ${name} » ici ne sont peut-être pas la même personne. Leurs parties ont été réunies.`,
    namesake: (name, path, player) =>
      `« ${name} » dans ${path} s’appelle maintenant « ${player} ». Une autre personne du même nom a joué le même défi autrement.`,
    nameless: "Les parties sans nom de joueur sont rangées sous le nom de leur fichier ou de leur dossier.",
    heldBy: (name, path, player) =>
      `Les parties de « ${name} » dans ${path} sont déjà ici. Elles sont à « ${player} ».`,
    repeats: (player, count) =>
      `« ${player} » avait déjà joué ${count} de ces défis. Les deux parties sont gardées, mais seule la première compte.`,
    askSame: (name, path, player) => `« ${name} » dans ${path} et « ${player} » ici, est-ce la même personne ?`,
    bothPlayed: "Les deux ont joué le même défi. Si c’est la même personne, seule la première partie compte.",
    onlyTheName: "Ils n’ont aucune partie en commun. Répondre non pour garder deux joueurs.",
    wasRenamed: "L’un des deux a déjà porté le nom de l’autre.",
    askNameless: (count, path) =>
      `${path} contient ${games(count)} sans nom. ${count > 1 ? "Sont-elles" : "Est-elle"} à la personne qui joue ici ?`,
    askYou: (name) => `Est-ce « ${name} » qui joue ici ?`,
    youMeans: "Si oui, ce nom servira aussi sur cet appareil.",
    mayBe: (name, player) =>
      `Si « ${name} » et « ${player} » sont la même personne, on peut les fusionner dans Joueurs.`,
    unfinished: (count) => `Parties en cours laissées de côté : ${count}.`,
    tryAgain:
      "Une fois le problème réglé, il faut importer le fichier de nouveau. Aucune partie ne comptera deux fois.",
  },
};
