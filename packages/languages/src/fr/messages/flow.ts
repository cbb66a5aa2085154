import type { FlowPart } from "../../translation.ts";
import { agree, attempts, letters, mistakes, number, plural, words } from "../counts.ts";

const RESULT_FAULTS = {
  damaged: "est abîmé ou incomplet. Il faut le redemander",
  newer: "vient d’une version plus récente de wordgames",
  "too-large": "est trop long pour être un résultat",
};

export const flow: FlowPart = {
  series: {
    title: ({ title, evil, fair, hard, daily }) =>
      [
        `${title}${daily ? " du jour" : ""}`,
        evil && "mode diabolique",
        fair && !daily && "mode sans hasard",
        hard && "mode difficile",
        daily,
      ]
        .filter(Boolean)
        .join(", "),
    welcome: (title) => `${title} : à toi de jouer !`,
    askLetter: "Propose une lettre",
    askWord: (length) => `Devine le mot de ${letters(length)}`,
    askSpelling: "Écris le mot",
    askReady: "Regarde le mot, puis appuie sur Entrée",
    wordShown: "Écris le mot que tu viens de voir",
    listen: "Écoute le mot",
    needsCapital: (written) => `Pense à la majuscule : ${written}`,
    alsoRight: (typed) => `« ${typed} » est juste aussi.`,
    askSecret: "Écris un mot secret (il reste caché)",
    askClue: "Tu peux ajouter un indice, comme ceci : « loutre : elle nage ».",
    askAgain: "Une autre partie ?",
    yes: ["o", "oui", "ouais", "yes"],
    no: ["non", "quitter", "no", "q", "quit"],
    notYesOrNo: "Écris o pour continuer, ou n pour arrêter.",
    twoPlayers: "Une personne écrit un mot secret pendant que l’autre regarde ailleurs.",
    alreadyPlayed: "Tu as déjà joué ce défi. Voici ta partie.",
    tooLateForHard: "Tu as commencé ce défi sans le mode difficile, alors tu continues sans lui.",
    resumed: "Te revoilà ! Voici ta partie, là où tu l’as laissée.",
    playedElsewhere:
      "Tu as aussi joué cette partie dans une autre fenêtre, alors cet essai ne compte pas. Voici où tu en es.",
    clue: (clue) => `Indice : ${clue}`,
    noClue: "Il n’y a pas d’indice pour ce mot.",
    noEvilClue: "Il n’y a pas d’indice, car le jeu diabolique n’a pas choisi de mot.",
    noHint: "Il n’y a pas de conseil, car le coach ne connaît aucun mot dans cet alphabet.",
    actions: {
      help: "règles",
      clue: "indice",
      hint: "conseil",
      "give-up": "abandonner",
      "play-again": "rejouer",
      stop: "arrêter",
      leave: "quitter",
      review: "analyse",
      share: "partager",
    },
    unknownCommand: (commands) => `Cette commande ne marche pas ici. Essaie ${commands.join(", ")}.`,
    helpTitle: (title) => `${title} : comment jouer`,
    helpHeadings: ["Commande", "Ce qu’elle fait"],
    help: {
      solve: "Propose le mot entier. Écris-le après /solve",
      clue: "Montre ce que le mot veut dire",
      hint: "Donne un conseil. Demande encore pour en savoir plus",
      "give-up": "Abandonne cette partie",
      review: "Après la partie, le coach regarde tes essais",
      share: "Après la partie, un résultat à envoyer (ou /share plain)",
    },
    helpFooter: "Si le jeu refuse un essai, tu ne perds rien.",
    helpAssists: "Si tu prends un indice ou un conseil, ton résultat dit que tu as eu de l’aide.",
    gaveUp: "Tu as abandonné.",
    lost: "Tu as perdu.",
    wonWithWords: (count) => `Tu as gagné en ${attempts(count)} !`,
    wonWithLetters: (count) => `Tu as gagné ! Mot trouvé en ${attempts(count)}.`,
    foundAll: (count) => (count === 1 ? "Tu as trouvé le mot !" : `Tu as trouvé les ${count} mots !`),
    foundSome: (found, all) => `Tu as trouvé ${words(found)} sur ${all}.`,
    reveal: (secrets) =>
      `${agree(secrets.length, { one: "Le mot était", other: "Les mots étaient" })} « ${secrets.join(" », « ")} ».`,
    score: (score) => `Score : ${score}`,
    assisted: "Tu as eu l’aide d’un indice ou d’un conseil.",
    notSaved: (cause) => `La partie n’a pas pu être enregistrée : ${cause}`,
    gameSaved: () => "Ta partie est enregistrée.",
    placeSaved: () => "Ta place dans la liste est enregistrée.",
    highestScore: (score) => `Ton meilleur score : ${score}`,
    farewell: (player) => (player === undefined ? "Merci d’avoir joué !" : `Merci d’avoir joué, ${player} !`),
  },
  dealing: {
    emptyList: (title) => `La liste est vide, donc il n’y a aucun mot pour le jeu ${title}.`,
    noneSuits: (title, example, reason) =>
      `Aucun mot de la liste ne convient au jeu ${title}. Par exemple, « ${example} » ne va pas, car ${reason}.`,
    noneOfLength: (title, length, lengths) =>
      `Cette liste n’a aucun mot de ${letters(length)} pour le jeu ${title}. Longueurs possibles : ${lengths.join(", ")}.`,
    tooFew: (title, needed) => `Le jeu ${title} demande ${needed} mots de même longueur. Cette liste n’en a pas assez.`,
    lengthOutOfRange: (title, length, min, max) =>
      `Le jeu ${title} demande des mots de ${min === max ? "" : `${min} à `}${letters(max)}, pas de ${length}.`,
    badSecret: (reason) => `Tu ne peux pas choisir ce mot, car ${reason}.`,
    suitable: (title, count, listSize) =>
      `Cette partie (${title}) peut utiliser ${words(count)} de la liste sur ${number(listSize)}.`,
    leftOut: (word, reason) => `« ${word} » est laissé de côté, car ${reason}.`,
    withoutClue: (list) => `De côté, faute d’indice : ${list.join(", ")}.`,
    withoutPlace: (list) => `De côté, faute de place dans la grille : ${list.join(", ")}.`,
    progress: (word, size) => `mot ${word} sur ${size}`,
    listEnded: (found, played) => `C’était le dernier mot. Tu en as trouvé ${found} sur ${played}.`,
    listStopped: (found, played, size) =>
      `Tu as arrêté après le mot ${played} sur ${size}. Tu en as trouvé ${found} sur ${played}.`,
    missed: (missed) => `${agree(missed.length, { one: "Mot manqué", other: "Mots manqués" })} : ${missed.join(", ")}.`,
    askNextWord: "Passer au mot suivant ?",
    askListAgain: "Rejouer la liste ?",
    askMissedAgain: (count) =>
      `Réessayer ${agree(count, { one: "le mot manqué", other: `les ${count} mots manqués` })} ?`,
  },
  sharing: {
    title: "Partage ton résultat",
    heading: (title, verdicts) => `${title} : ${verdicts.join(", ")}`,
    gaveUp: (count) => `abandon après ${attempts(count)}`,
    wonIn: (count) => `gagné en ${attempts(count)}`,
    withWrongGuesses: (won, wrong) => `${won ? "gagné" : "perdu"} avec ${mistakes(wrong)}`,
    score: (score) => plural(score, { one: "point", other: "points" }),
    assisted: "avec aide",
    wordsFound: (found, all) => `${words(found)} sur ${all}`,
    legendOfWords: "(G juste, Y avec aide, - manquant)",
    legend: (hasElsewhere) => (hasElsewhere ? "(G bonne place, Y mauvaise place, - absente)" : "(G juste, - faux)"),
    invitation: ({ game, code, evil, bundled }) => [
      evil ? "Joue avec le même mot, sans les ruses du jeu :" : "Joue la même partie :",
      bundled ? `wordgames ${game} --puzzle ${code}` : code,
    ],
    notACode: "Ce n’est pas un code de partie. Vérifie que tu l’as copié en entier.",
    codeOfOtherGame: (title) => `Ce code est pour le jeu ${title}.`,
    codeOfUnknownGame: (name) =>
      `Ce code est pour ${name ? `le jeu « ${name} »,` : "un jeu"} qui n’est pas chargé ici.`,
  },
  classroom: {
    badList: {
      damaged:
        "Ce lien ou cette page ne marche pas. Il en manque peut-être un morceau. Il faut demander un nouvel envoi.",
      newer:
        "Ce lien ou cette page vient d’une version plus récente de wordgames. Il faut recharger la page, ou demander le fichier.",
      "too-large": "Cette liste est trop grande pour un lien ou une page.",
    },
    badResult: (fault, start, line) => `Le code ${start}... de la ligne ${line} ${RESULT_FAULTS[fault]}.`,
    resultOfUnknownGame: (game, start, line) =>
      `Le code ${start}... de la ligne ${line} est pour le jeu « ${game} », qui n’est pas chargé ici.`,
    noProof: "Un code de résultat mal copié est repéré. Cela n’empêche pas un élève de tricher.",
  },
};
