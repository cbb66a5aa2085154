import type { PupilTexts } from "../../en/texts/pupil.ts";
import { number, words } from "../counts.ts";

export const texts: PupilTexts = {
  copied: "Copié.",
  copyByHand: "Le texte est sélectionné. Pour le copier, faire Ctrl+C ou laisser le doigt dessus.",
  listSize: words,
  name: "Ton prénom",
  nameAdvice:
    "Quelqu’un de ta classe a le même prénom ? Ajoute la première lettre de ton nom de famille. Écris-le toujours de la même façon.",
  start: "Commencer",
  handIn: "Rendre",
  getCode: "Voir mon code de résultat",
  playOn: "Continuer",
  code: "Ton code de résultat",
  codeMeans:
    "Donne tout le code à ton maître ou à ta maîtresse. Si tu joues encore, tu auras un nouveau code à rendre.",
  noCode: "Termine un mot, et ton code de résultat sera ici.",
  played: (count, listSize) => `Tu as joué ${words(count)} sur ${number(listSize)}.`,
  copyCode: "Copier le code",
  nextPupil: "À quelqu’un d’autre",
  rounds: { test: "Le test", "rest-of-test": "La suite du test" },
  practice: (count) => `Entraînement sur ${words(count)}`,
  mark: (right, listSize) => `Ton test : ${words(right)} sur ${number(listSize)} du premier coup.`,
  goOnWithTest: "Continuer le test",
  practise: (count) => `M’entraîner sur ${words(count)}`,
  nothingLeft: "Tu n’as plus de mots à revoir.",
  practiseAll: "M’entraîner sur toute la liste",
  grids: {
    part: (round, count, listSize) => `${round} : ${words(count)} sur ${number(listSize)}`,
    mark: (right, listSize) => `Ton test : ${words(right)} sur ${number(listSize)} sans aide.`,
    notInCode:
      "Une grille entre dans ton code quand tu la termines ou que tu abandonnes. Avant, elle n’est que sur cet ordinateur.",
    askHandIn: "Rendre ta grille telle quelle ?",
    handInMeans:
      "C’est comme abandonner. Tes mots justes comptent, tu verras les autres et tu ne pourras plus continuer cette grille.",
    handInAsItIs: "La rendre telle quelle",
    backToGrid: "Revenir à la grille",
    playMore: "Jouer une nouvelle grille",
    markStays: "Ta note ne change pas si tu rejoues.",
    notKept:
      "Ta plateforme n’a pas la place de garder cette grille. Termine-la maintenant, sinon elle sera vide la prochaine fois.",
    finishedWithout: "Les grilles que tu as terminées sont enregistrées. La dernière sera vide la prochaine fois.",
  },
  haveCode: "Tu as joué cette liste sur un autre ordinateur ?",
  pasteCode: "Colle ton dernier code de résultat",
  useCode: "Reprendre avec mon code",
  codeFaults: {
    "no-code": "Il n’y a pas de code de résultat ici. Un code commence par WGR.",
    damaged: "Ce code est abîmé ou incomplet. Copie-le de nouveau en entier.",
    newer: "Ce code vient d’une version plus récente. Demande le nouveau lien ou le nouveau fichier.",
    "other-list": "Ce code est celui d’une autre liste ou d’un autre test.",
    "several-pupils": "Il y a ici les codes de plusieurs personnes. Colle seulement le tien.",
  },
  isYours: (name) => `Ce code est à ${name}. C’est bien toi ?`,
  isYoursMeans: (name) => `Si tu dis oui, les mots que tu as joués ici sous le nom ${name} y sont ajoutés.`,
  finish: "Terminer",
  finished: "Ton travail est enregistré. Tu peux fermer cette fenêtre.",
  notSent:
    "Tes dernières réponses ne sont pas encore enregistrées. Garde cette fenêtre ouverte. Nous continuons d’essayer.",
  sendAgain: "Réessayer",
  noPlatform: "Ta plateforme ne répond pas. Ferme cette fenêtre et rouvre l’activité.",
  markLocked: "Tu as déjà fait ce test, et ta note ne change pas. Ce que tu joues maintenant n’est pas enregistré.",
  notRunning:
    "Ce fichier ne marche pas sur iPad ni sur iPhone. Demande le lien à ton maître ou à ta maîtresse. Sur un ordinateur, enregistre le fichier et ouvre-le dans un navigateur.",
  cutShort: "Il manque une partie de ce fichier. Télécharge-le ou demande-le de nouveau.",
};
