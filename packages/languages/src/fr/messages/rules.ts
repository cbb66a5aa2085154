import type { RulesPart } from "../../translation.ts";
import { attempts, letters, mistakes, plural } from "../counts.ts";
import { crossword, search } from "./grids.ts";

const EVIL_RULE = "Ce jeu est diabolique ! Il change de mot pour t’échapper, mais ne ment jamais.";
const SOLVE_NOTE = "Tu peux aussi proposer le mot entier. S’il est juste, tu gagnes. Sinon, tu perds un essai.";
const NAME_RULE = "1 à 8 lettres minuscules, de a à z";
const LENGTH_PROBLEMS = { empty: "Tu n’as rien écrit", short: "C’est trop court", long: "C’est trop long" };
const NAME_FAULTS = {
  empty: "Tu n’as pas écrit de prénom",
  "not-a-to-z": "Ce prénom contient un chiffre, un espace, un accent ou un signe",
  "too-long": "Ce prénom est trop long",
  capital: "Ce prénom contient une majuscule",
};

const letterRule = (syllableKeys: boolean | undefined): string =>
  `Propose une lettre à la fois, en majuscule ou en minuscule.${syllableKeys ? " Une lettre montre les syllabes qui commencent par elle." : ""}`;

/** A game's summary is also on the teacher's screens, so it is neither "tu" nor "vous". */
export const rules: RulesPart = {
  games: {
    hangman: {
      title: "Pendu",
      summary: "Trouver le mot avant la fin du dessin",
      allowance: "Erreurs restantes",
      rules: (view) => [
        letterRule(view.syllableKeys),
        `À chaque erreur, le dessin avance. Après ${mistakes(view.allowed ?? 0)}, tu as perdu.`,
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [SOLVE_NOTE],
    },
    guess: {
      title: "Mot mystère",
      summary: "Trouver le mot lettre par lettre, sans jamais perdre",
      allowance: "Essais restants",
      rules: (view) => [
        letterRule(view.syllableKeys),
        view.allowed === null
          ? "Tu as autant d’essais que tu veux."
          : `Tu peux essayer ${letters(view.allowed)} en tout. Le dessin avance à chaque essai.`,
      ],
      notes: [SOLVE_NOTE],
    },
    learndle: {
      title: "Learndle",
      summary: "Deviner le mot grâce aux lettres bien placées",
      rules: (view) => [
        "Écris autant de lettres que dans le mot. Tu peux choisir n’importe lesquelles.",
        "Tu vois celles qui sont bien placées. Gagne vite pour avoir plus de points.",
        ...(view.bank ? ["Le mot est un de ceux affichés. Choisis bien, et tu le trouveras toujours."] : []),
      ],
      notes: [
        "Tu as 3 essais pour un mot de 4 lettres, 4 essais pour 5 lettres et 5 essais pour 6.",
        "Si tu gagnes, tu marques 10 points, plus 10 pour chaque essai qui te reste.",
        "Tu peux écrire en majuscules ou en minuscules.",
      ],
      consolation: (view) =>
        view.bank ? undefined : "À Learndle, il faut un peu de chance. En mode sans hasard, tu peux toujours gagner.",
    },
    tiles: {
      title: "Tuiles",
      summary: "Trouver le mot en six essais, grâce aux couleurs",
      rules: (view) => [
        `Écris un mot, en majuscules ou minuscules. Tu as ${view.allowed === null ? "autant d’essais que tu veux" : attempts(view.allowed)}.`,
        "Tu vois si chaque lettre est bien placée, mal placée ou absente du mot.",
        ...(view.hard ? ["Mode difficile : reprends les lettres trouvées, sans bouger les bien placées."] : []),
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [
        "Si tu écris deux fois une lettre qui n’est qu’une fois dans le mot, une seule des deux est marquée.",
        "Par exemple, le mot est « lapin » et tu essaies « balle ». Le premier l est mal placé. Le deuxième est marqué absent.",
      ],
    },
    spell: {
      title: "Orthographe",
      summary: "Lire l’indice et écrire le mot sans faute",
      rules: ({ strict }) => [
        strict
          ? "Écris le mot sans faute. Les accents et les majuscules comptent."
          : "Écris le mot. Les accents comptent, mais pas les majuscules.",
        "Tu as deux essais. Si tu te trompes, tu vois où est la faute.",
      ],
      notes: [
        "Si un mot n’a pas d’indice, tu le regardes d’abord. Puis il est caché, et tu l’écris.",
        "Si tu écris un autre mot qui existe, cet essai ne compte pas et tu vois la première lettre. En mode strict, il compte.",
      ],
      sentences: {
        otherWord: (guess, letter) =>
          `« ${guess} » existe, mais on cherche un autre mot. Il commence par « ${letter} ». Cet essai ne compte pas.`,
        firstLetter: (letter) => `Il commence par « ${letter} ».`,
      },
    },
    unscramble: {
      title: "Lettres mêlées",
      summary: "Remettre les lettres d’un mot dans l’ordre",
      rules: () => [
        "Les lettres d’un mot sont mélangées. Écris-le, en majuscules ou en minuscules.",
        "Tu as trois essais. Si tu formes un autre vrai mot, cet essai ne compte pas.",
      ],
      notes: [
        "Les espaces et les traits d’union sont déjà à leur place. Tu n’as pas besoin de les écrire, ni de mettre les accents.",
      ],
      prompt: "Remets les lettres dans l’ordre",
      hintHelp: "Met une lettre de plus à sa place",
      sentences: {
        letters: "Lettres",
        otherLetters: "Utilise toutes les lettres affichées, et aucune autre.",
        otherWord: (guess, beginning) =>
          `« ${guess} » existe aussi, mais le mot à trouver commence par « ${beginning} ». Cet essai ne compte pas.`,
        placed: (letter, place) => `La lettre ${place} est « ${letter} ».`,
        noMoreHints: "Il ne reste qu’une lettre à placer. Écris le mot entier.",
        oneLetter: "toutes ses lettres sont les mêmes",
      },
    },
    crossword,
    search,
  },
  refusals: {
    gameOver: "Cette partie est terminée.",
    wrongLength: (problem, length) =>
      `${LENGTH_PROBLEMS[problem]}. Écris ${length === 1 ? "une lettre" : letters(length)}.`,
    severalLetters: "Écris une seule lettre. Pour proposer le mot entier, utilise /solve.",
    notASpelling: (problem) => `${LENGTH_PROBLEMS[problem]}. Écris le mot.`,
    notALetter: "Ce n’est pas une lettre.",
    onlyLetters: "Écris seulement des lettres.",
    startsNoSyllable:
      "Aucune syllabe ne commence par cette lettre. Essaie une consonne de début, ou une syllabe entière.",
    repeated: (guess) => `Tu as déjà essayé « ${guess} ».`,
    notAWord: (guess) => `« ${guess} » n’est pas dans le dictionnaire.`,
    mustKeep: (letter, place) => `Mode difficile : la lettre ${place} doit être « ${letter} ».`,
    mustUse: (letter, again) => `Mode difficile : tu dois utiliser un ${again ? "autre " : ""}« ${letter} ».`,
  },
  words: {
    noLetters: "il n’a aucune lettre",
    tooLong: (most) => `il a plus de ${letters(most)}`,
    hasDigit: "il contient un chiffre",
    hasSign: (sign) => `il contient « ${sign} », qui n’est pas une lettre`,
    hasInvisible: "il contient un caractère invisible",
    notOfLengths: (min, max) => `ce n’est pas un seul mot de ${min === max ? "" : `${min} à `}${letters(max)}`,
    notOfLength: (length) => `il n’a pas ${letters(length)}`,
    tooManyDifferentLetters: (most) =>
      `il a plus de ${plural(most, { one: "lettre différente", other: "lettres différentes" })}`,
    notAsManyWords: (count) => `ce ne sont pas ${count} mots différents de même longueur`,
    notForGrid: (fewest, most) => `un mot d’une grille doit avoir de ${fewest} à ${most} lettres`,
    noClue: "il n’a pas d’indice",
  },
  lists: {
    title: "cela ressemble à un titre",
    sentence: "cela ressemble à une phrase",
    detail: "cela fait partie de l’entrée précédente",
    damaged: "cela contient un caractère abîmé",
    splitLines(examples, count) {
      const named = examples.map(({ line, text }) => `ligne ${line} « ${text} »`).join(", ");
      const more = count - examples.length;
      return `Découpage en mots séparés : ${named}${more > 0 ? ` et ${plural(more, { one: "autre ligne", other: "autres lignes" })}` : ""}.`;
    },
    prose: "Cela ressemble à des phrases, pas à une liste. Tous les mots seront utilisés.",
    skippedUnlisted: (count) =>
      `Trop d’entrées ont été ignorées pour toutes les citer. Il y en a ${plural(count, { one: "autre", other: "autres" })}.`,
  },
  names: {
    askShortName: `Ton prénom (${NAME_RULE})`,
    notAShortName: (fault) => `${NAME_FAULTS[fault]}. Écris ${NAME_RULE}.`,
    notAName: (most) => `Il faut un nom de 1 à ${most} lettres, chiffres ou signes, sur une seule ligne.`,
  },
  board: {
    letterFound: (letter, times) => `Oui, « ${letter} » est ${times > 1 ? `${times} fois ` : ""}dans le mot.`,
    letterAbsent: (letter) => `Il n’y a pas de « ${letter} » dans le mot.`,
    wrongWord: (word) => `Non, le mot n’est pas « ${word} ».`,
    rowFound: (right, elsewhere) =>
      (right === 0
        ? "Aucune lettre n’est bien placée."
        : plural(right, { one: "lettre est bien placée.", other: "lettres sont bien placées." })) +
      (elsewhere > 0 ? ` ${plural(elsewhere, { one: "est mal placée", other: "sont mal placées" })}.` : ""),
    rowShows: (guess, feedback) => `« ${guess} » : ${feedback}.`,
    slip(slip, letter, before, place) {
      if (slip !== "missing")
        return `la lettre ${place} (« ${letter} ») est ${slip === "extra" ? "en trop" : "fausse"}`;
      if (before === "_") return "il en manque une autre";
      return `il manque une lettre ${before === undefined ? "au début" : `après le « ${before} »`}`;
    },
    misspelled: (slips) =>
      slips.length > 3 ? "Pas cette fois. Plusieurs lettres sont fausses." : `Presque : ${slips.join(" ; ")}.`,
    boardsSolved: (solved, boards) =>
      `${plural(solved, { one: "grille réussie", other: "grilles réussies" })} sur ${boards}.`,
    facts: {
      progress: "Liste",
      remaining: "Essais restants",
      tried: "Lettres essayées",
      found: "Déjà trouvé",
      offer: "Points à gagner",
      best: "Meilleur score",
    },
    noneTried: "aucune",
    wrongWords: "Mots essayés",
    marks: {
      right: "bien placée",
      elsewhere: "mal placée",
      absent: "absente",
      miss: "pas ici",
      untried: "pas essayée",
      changed: "fausse",
      extra: "en trop",
      missing: "lettre manquante",
    },
    blank: "vide",
    separators: { " ": "espace", "-": "trait d’union", "'": "apostrophe", "·": "point médian" },
    spokenWord: (cells) => `Le mot a ${plural(cells.length, { one: "case", other: "cases" })} : ${cells.join(", ")}.`,
    spokenRow: (attempt, guess, tiles) => `Essai ${attempt}, ${guess} : ${tiles.join(", ")}.`,
    spokenBoard: (board) => `Grille ${board}.`,
    spokenBank: (bank) => `Mots au choix : ${bank.join(", ")}.`,
  },
};
