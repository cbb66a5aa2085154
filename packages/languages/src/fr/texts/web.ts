import type { PlayTexts, WebTexts } from "../../en/texts/web.ts";
import { number, plural } from "../counts.ts";

export const playTexts: PlayTexts = {
  close: "Fermer",
  loading: "Chargement…",
  play: {
    keyboard: "Clavier",
    enter: "Entrée",
    erase: "Effacer",
    solve: "Mot entier",
    wholeWord: "Le mot entier",
    severalLetters: "Écris une seule lettre. Pour proposer tout le mot, choisis « Mot entier ».",
    bank: "Le mot est l’un de ceux-ci",
    wrongWords: "Mots essayés",
    askGiveUp: "Abandonner cette partie ?",
    giveUpMeans: "Tu verras le mot, et la partie comptera comme perdue.",
    playOn: "Continuer",
    clueField: "Un indice, si tu veux",
    begin: "Commencer",
    check: "Vérifier",
    hear: "Écouter",
    slower: "Lentement",
    voice: "Voix",
    noVoice: "Cet appareil ne peut pas dire le mot à voix haute, alors voici un indice.",
    lookFirst: "Regarde le mot. Puis cache-le et écris-le.",
    ready: "Le cacher",
    typingHelp: "Appuie sur les touches, ou utilise ton clavier.",
  },
  grids: {
    clues: "Indices",
    words: "Mots à trouver",
    answer: "Ta réponse",
    previous: "Indice précédent",
    next: "Indice suivant",
    filled: "rempli",
    reveal: "Révéler",
    countsAsHelp: "Vérifier ou révéler compte comme une aide pour ce mot.",
    larger: "Agrandir les cases",
    whole: "Voir toute la grille",
    place: (place, length, letter) => `Lettre ${place} sur ${length} : ${letter}.`,
    choosing: "Glisse sur un mot, ou touche sa première et sa dernière lettre.",
    chosen: (letters) => `Sélection : ${letters}.`,
    hinted: (entry) => `Un cercle en pointillé montre où commence « ${entry} ».`,
    wordStarts: "un mot commence ici",
    helped: "avec de l’aide",
    missed: "pas trouvé",
    giveUpMeans: "Tu verras tous les mots, et la partie comptera comme perdue.",
    tapping: "Touche une case ou un indice, puis écris. Touche encore la case pour passer d’horizontal à vertical.",
    crosswordKeys: "Les flèches déplacent le curseur, et Espace change de sens. Entrée va au prochain mot incomplet.",
    tabbing: "Tab et Maj+Tab passent d’un indice à l’autre. Échap quitte la grille.",
    marks: "Une lettre fausse est barrée, et une lettre juste est cochée. Une lettre révélée a un coin plein.",
    searchKeys:
      "Au clavier, déplace-toi avec les flèches, et appuie sur Entrée ou Espace sur la première et la dernière lettre. Échap annule.",
    zooming:
      "Si les cases sont petites, la loupe les agrandit. Glisse alors pour déplacer la grille, et touche pour choisir.",
  },
  result: {
    playSame: "Joue la même partie :",
    playEndedOn: "Joue avec le même mot, sans les ruses du jeu :",
    copied: "Copié. Colle-le dans un message.",
    copyByHand: "Copie ceci, et colle-le dans un message.",
    playMore: "Une autre partie",
    nextWord: "Mot suivant",
  },
};

export const texts: WebTexts = {
  ...playTexts,
  game: "Jeu",
  back: "Retour",
  home: "Tous les jeux",
  notSaving:
    "Ce navigateur ne peut rien enregistrer, car son stockage est bloqué ou plein. On peut quand même jouer, mais les nouvelles parties, les listes et les codes risquent d’être perdus en fermant la page.",
  problem: {
    title: "Ça n’a pas marché",
    notLoaded:
      "Cette page ne s’est pas chargée en entier. Il faut une connexion à internet. La page réessaiera dès son retour.",
    broken: (detail) => `Le jeu a un problème, ou ce navigateur est trop ancien. Le navigateur dit : ${detail}`,
    reload: "Réessayer",
    tooOld: (browsers) =>
      `Ce navigateur est trop ancien pour ces jeux. Il faut le mettre à jour. Voici les plus anciens qui conviennent : ${browsers}.`,
    notStarted:
      "Les jeux n’ont pas démarré. Ils ont besoin de JavaScript, et aussi d’internet la première fois. Recharger la page peut aider.",
    noPage: "Il n’y a rien ici. Il manque peut-être un morceau du lien.",
  },
  menu: {
    games: "Jouer autant qu’on veut",
    options: (title) => `${title} : autres modes`,
    play: "Jouer",
    code: { label: "Partie partagée", summary: "Coller le code envoyé par quelqu’un" },
    teacher: { label: "Mots de la classe", summary: "Créer un jeu pour une classe à partir d’une liste" },
  },
  archive: { earlier: "Mois précédent", later: "Mois suivant" },
  statistics: {
    daysPlayed: "Jours de jeu",
    earlier: "Parties plus anciennes",
    noGames: "Termine une partie, et elle apparaîtra ici.",
  },
  settings: {
    useName: "Ajouter",
    offline: {
      fetching: "Les jeux sont en train d’être copiés sur cet appareil, pour jouer sans internet.",
      ready: "Les jeux marchent sur cet appareil sans internet.",
      failed:
        "Pour l’instant, il faut internet, car un fichier n’a pas pu être copié sur cet appareil. Si cela continue, prévenir la personne qui s’occupe du site.",
      unavailable:
        "Il faut internet pour jouer ici. Pour s’en passer, l’adresse doit commencer par https, et le navigateur doit laisser ce site enregistrer des données.",
    },
    privacy: "Il n’y a pas de compte, et personne n’est suivi. Rien ne quitte cet appareil.",
    licences: "Licences",
  },
  transfer: {
    title: "Sauvegarde",
    about:
      "Les parties et les réglages ne sont enregistrés que dans ce navigateur. Les listes, les noms et les codes de la classe aussi. Exporter met le tout dans un fichier. Importer ouvre ce fichier, ici ou sur un autre appareil.",
    safari: "Safari efface tout ce que garde ce site après sept jours sans visite.",
    saveBackup: "Faire une sauvegarde",
    export: "Exporter",
    import: "Importer",
    imported: (player, added, alreadyThere) =>
      `${player} : ${plural(added, { one: "partie ajoutée", other: "parties ajoutées" })}, ${number(alreadyThere)} déjà là.`,
    unfinished: (count) => `${plural(count, { one: "partie à finir ajoutée", other: "parties à finir ajoutées" })}.`,
    settingsTaken: "Les réglages ont été ajoutés.",
    listsTaken: (count) => `Listes de mots ajoutées : ${number(count)}.`,
    copiesTaken: (count) => `Listes ajoutées comme copies, car elles diffèrent de celles d’ici : ${number(count)}.`,
    codesTaken: (count) => `Codes de résultat ajoutés : ${number(count)}.`,
    classTaken: "Les autres données de la classe ont été ajoutées, comme les noms des élèves.",
    nothingNew: "Ce fichier ne contient rien de nouveau.",
    working: "En cours. Cette page doit rester ouverte…",
    failed: (detail) => `Ça n’a pas marché. Le navigateur dit : ${detail}`,
    tooLarge: (megabytes) => `Ce fichier est trop gros. La limite est de ${megabytes} Mo.`,
    noRoom: "Impossible d’enregistrer des parties dans ce navigateur, car son stockage est bloqué ou plein.",
    unreadable: (games) =>
      `${plural(games, { one: "partie a été ignorée, car elle est abîmée ou vient", other: "parties ont été ignorées, car elles sont abîmées ou viennent" })} d’une version plus récente de wordgames.`,
    problems: {
      newer: "Ce fichier vient d’une version plus récente de wordgames.",
      damaged: "Ce fichier est abîmé ou a été modifié, donc rien n’a été ajouté. Il faut l’exporter de nouveau.",
      other: "Ce fichier ne contient aucune partie. Il faut un fichier créé avec Exporter.",
    },
  },
  coach: {
    howToMark: "Ajoute chaque essai, et appuie sur ses tuiles pour qu’elles soient comme dans ta partie.",
    howToSpell: "Écris ce que tu as déjà trouvé, avec _ pour chaque lettre cachée.",
    guess: (row) => `Essai ${row}`,
    add: "Ajouter",
    removeRow: (row) => `Retirer la ligne ${row}`,
    pattern: "Déjà trouvé",
    missed: "Lettres absentes",
    ask: "Demander au coach",
    thinking: "Réflexion…",
    played: (guess) => `J’ai joué « ${guess} »`,
  },
};
