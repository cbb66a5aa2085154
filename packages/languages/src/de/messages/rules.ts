import type { RulesPart } from "../../translation.ts";
import { attempts, lettersObject, mistakesDative, plural } from "../counts.ts";
import { crossword, search } from "./grids.ts";

const EVIL_RULE = "Dieses Spiel ist fies! Es wechselt heimlich sein Wort, aber es lügt nie.";
const SOLVE_NOTE = "Du kannst auch das ganze Wort raten. Stimmt es, gewinnst du. Sonst kostet es einen Versuch.";
const NAME_RULE = "1 bis 8 kleine Buchstaben, a bis z";
const LENGTH_PROBLEMS = { empty: "Du hast nichts eingegeben", short: "Das ist zu kurz", long: "Das ist zu lang" };
const NAME_FAULTS = {
  empty: "Du hast keinen Namen eingegeben",
  "not-a-to-z": "Umlaute, ß, Akzente, Zahlen, Lücken und Zeichen gehen hier nicht",
  "too-long": "Der Name ist zu lang",
  capital: "Im Namen steht ein großer Buchstabe",
};

const letterRule = (syllableKeys: boolean | undefined): string =>
  `Rate einen Buchstaben nach dem anderen. Groß oder klein ist egal.${syllableKeys ? " Ein Buchstabe zeigt jede Silbe, die mit ihm beginnt." : ""}`;

export const rules: RulesPart = {
  games: {
    hangman: {
      title: "Galgenraten",
      summary: "Das Wort finden, bevor das Bild fertig ist",
      allowance: "Fehler übrig",
      rules: (view) => [
        letterRule(view.syllableKeys),
        `Mit jedem falschen Buchstaben wächst das Bild. Nach ${mistakesDative(view.allowed ?? 0)} verlierst du.`,
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [SOLVE_NOTE],
    },
    guess: {
      title: "Wörterraten",
      summary: "Buchstaben raten, ohne verlieren zu können",
      allowance: "Versuche übrig",
      rules: (view) => [
        letterRule(view.syllableKeys),
        view.allowed === null
          ? "Du darfst so oft raten, wie du willst."
          : `Du hast ${attempts(view.allowed)}. Das Bild wächst jedes Mal, auch wenn du richtig rätst.`,
      ],
      notes: [SOLVE_NOTE],
    },
    learndle: {
      title: "Learndle",
      summary: "Das Wort raten und sehen, welche Buchstaben stimmen",
      rules: (view) => [
        "Gib so viele Buchstaben ein, wie das Wort hat. Groß oder klein ist egal.",
        "Du siehst, welche richtig stehen. Je weniger Versuche, desto mehr Punkte.",
        ...(view.bank ? ["Eines der gezeigten Wörter ist es. Wenn du klug wählst, findest du es immer."] : []),
      ],
      notes: [
        "Bei 4 Buchstaben hast du 3 Versuche, bei 5 hast du 4 und bei 6 hast du 5.",
        "Für einen Sieg bekommst du 10 Punkte, und noch 10 für jeden Versuch, der übrig ist.",
      ],
      consolation: (view) =>
        view.bank ? undefined : "Bei Learndle brauchst du etwas Glück. Im fairen Modus kannst du immer gewinnen.",
    },
    tiles: {
      title: "Kacheln",
      summary: "Das Wort in sechs Versuchen finden, Farben helfen",
      rules: (view) => [
        `Gib ein Wort ein. Groß oder klein ist egal. Du hast ${view.allowed === null ? "beliebig viele Versuche" : attempts(view.allowed)}.`,
        "Du siehst bei jedem Buchstaben: richtig, woanders im Wort oder nicht dabei.",
        ...(view.hard ? ["Schwerer Modus: Nimm alle gefundenen Buchstaben und lass die richtigen stehen."] : []),
        ...(view.evil ? [EVIL_RULE] : []),
      ],
      notes: [
        "Hat dein Wort einen Buchstaben zweimal und das gesuchte nur einmal, wird nur einer markiert.",
        "Ein Beispiel: Gesucht ist „Licht“, und du rätst „Wolle“. Das erste l gehört woanders hin. Das zweite l ist nicht dabei.",
      ],
    },
    spell: {
      title: "Schreibprofi",
      summary: "Den Hinweis lesen und das Wort schreiben",
      rules: ({ strict }) => [
        strict
          ? "Schreib das Wort ganz genau. Achte auf Umlaute, Akzente und große Buchstaben."
          : "Schreib das Wort. Umlaute und Akzente zählen. Groß oder klein ist egal.",
        "Du hast zwei Versuche. Nach einem Fehler siehst du, wo er war.",
      ],
      notes: [
        "Hat ein Wort keinen Hinweis, siehst du es dir zuerst an. Dann wird es verdeckt, und du schreibst es.",
        "Schreibst du ein anderes echtes Wort, kostet das keinen Versuch, und du siehst den ersten Buchstaben. Im strengen Modus gilt das nicht.",
      ],
      sentences: {
        otherWord: (guess, letter) =>
          `„${guess}“ gibt es, aber gesucht ist ein anderes Wort. Es beginnt mit „${letter}“. Das kostet keinen Versuch.`,
        firstLetter: (letter) => `Es beginnt mit „${letter}“.`,
      },
    },
    unscramble: {
      title: "Schüttelwörter",
      summary: "Die Buchstaben eines Wortes wieder ordnen",
      rules: () => [
        "Die Buchstaben sind durcheinander. Gib das Wort ein. Groß oder klein ist egal.",
        "Du hast drei Versuche. Findest du ein anderes echtes Wort, kostet das keinen.",
      ],
      notes: ["Leerzeichen und Bindestriche stehen schon an ihrem Platz. Du darfst sie weglassen, Akzente auch."],
      prompt: "Ordne die Buchstaben",
      hintHelp: "Setzt noch einen Buchstaben an seinen Platz",
      sentences: {
        letters: "Buchstaben",
        otherLetters: "Nimm alle gezeigten Buchstaben und keine anderen.",
        otherWord: (guess, beginning) =>
          `„${guess}“ gibt es auch, aber das gesuchte Wort beginnt mit „${beginning}“. Das kostet keinen Versuch.`,
        placed: (letter, place) => `Buchstabe ${place} ist „${letter}“.`,
        noMoreHints: "Nur ein Buchstabe fehlt noch. Gib das ganze Wort ein.",
        oneLetter: "alle seine Buchstaben sind gleich",
      },
    },
    crossword,
    search,
  },
  refusals: {
    gameOver: "Dieses Spiel ist vorbei.",
    wrongLength: (problem, length) =>
      `${LENGTH_PROBLEMS[problem]}. Gib bitte ${length === 1 ? "einen" : length} Buchstaben ein.`,
    severalLetters: "Gib bitte nur einen Buchstaben ein. Das ganze Wort rätst du mit /solve.",
    notASpelling: (problem) => `${LENGTH_PROBLEMS[problem]}. Schreib bitte das Wort.`,
    notALetter: "Das ist kein Buchstabe.",
    onlyLetters: "Gib bitte nur Buchstaben ein.",
    startsNoSyllable: "Damit beginnt keine Silbe. Rate den ersten Mitlaut oder eine ganze Silbe.",
    repeated: (guess) => `„${guess}“ hattest du schon.`,
    notAWord: (guess) => `„${guess}“ steht nicht im Wörterbuch.`,
    mustKeep: (letter, place) => `Schwerer Modus: An Stelle ${place} muss „${letter}“ stehen.`,
    mustUse: (letter, again) => `Schwerer Modus: Du musst ${again ? "noch " : ""}ein „${letter}“ benutzen.`,
  },
  // Every reason, here and in the other parts, is a main clause that follows "denn".
  // Every reason, here and in the other parts, is a main clause that can follow "denn".
  words: {
    noLetters: "es hat keine Buchstaben",
    tooLong: (most) => `es hat mehr als ${lettersObject(most)}`,
    hasDigit: "es enthält eine Ziffer",
    hasSign: (sign) => `„${sign}“ ist kein Buchstabe`,
    hasInvisible: "es enthält ein unsichtbares Zeichen",
    notOfLengths: (min, max) =>
      `es ist kein einzelnes Wort mit ${min === max ? "" : `${min} bis `}${lettersObject(max)}`,
    notOfLength: (length) => `es hat nicht ${lettersObject(length)}`,
    tooManyDifferentLetters: (most) =>
      `es hat mehr als ${plural(most, { one: "Buchstaben", other: "verschiedene Buchstaben" })}`,
    notAsManyWords: (count) => `es sind nicht ${count} verschiedene, gleich lange Wörter`,
    notForGrid: (fewest, most) => `ein Wort im Gitter braucht ${fewest} bis ${most} Buchstaben`,
    noClue: "es hat keinen Hinweis",
  },
  lists: {
    title: "es sieht aus wie eine Überschrift",
    sentence: "es sieht aus wie ein Satz",
    detail: "es gehört zum Eintrag darüber",
    damaged: "es enthält ein beschädigtes Zeichen",
    splitLines(examples, count) {
      const named = examples.map(({ line, text }) => `Zeile ${line} „${text}“`).join(", ");
      const more = count - examples.length;
      return `In einzelne Wörter zerlegt: ${named}${more > 0 ? ` und ${plural(more, { one: "weitere Zeile", other: "weitere Zeilen" })}` : ""}.`;
    },
    prose: "Das sieht nach Sätzen aus, nicht nach einer Liste. Jedes Wort daraus wird verwendet.",
    skippedUnlisted: (count) =>
      `Es wurden zu viele Einträge übersprungen, um alle zu zeigen. ${plural(count, { one: "weiterer fehlt", other: "weitere fehlen" })} hier.`,
  },
  names: {
    askShortName: `Dein Name (${NAME_RULE})`,
    notAShortName: (fault) => `${NAME_FAULTS[fault]}. Nimm bitte ${NAME_RULE}.`,
    notAName: (most) => `Ein Name hat 1 bis ${most} Buchstaben, Zahlen oder Zeichen, alle in einer Zeile.`,
  },
  board: {
    letterFound: (letter, times) => `Ja, „${letter}“ ist ${times > 1 ? `${times}-mal ` : ""}im Wort.`,
    letterAbsent: (letter) => `Im Wort ist kein „${letter}“.`,
    wrongWord: (word) => `Nein, „${word}“ ist es nicht.`,
    rowFound: (right, elsewhere) =>
      `${right === 0 ? "Kein Buchstabe steht" : plural(right, { one: "Buchstabe steht", other: "Buchstaben stehen" })} richtig.${elsewhere > 0 ? ` ${plural(elsewhere, { one: "gehört", other: "gehören" })} woanders hin.` : ""}`,
    rowShows: (guess, feedback) => `„${guess}“: ${feedback}.`,
    slip(slip, letter, before, place) {
      if (slip !== "missing") return `Buchstabe ${place} („${letter}“) ist ${slip === "extra" ? "zu viel" : "falsch"}`;
      if (before === "_") return "noch einer fehlt";
      return `${before === undefined ? "am Anfang" : `nach „${before}“`} fehlt ein Buchstabe`;
    },
    misspelled: (slips) =>
      slips.length > 3 ? "Leider nicht. Mehrere Buchstaben sind falsch." : `Nicht ganz: ${slips.join("; ")}.`,
    boardsSolved: (solved, boards) => `${solved} von ${boards} Spielfeldern gelöst.`,
    facts: {
      progress: "Liste",
      remaining: "Versuche übrig",
      tried: "Schon geraten",
      found: "Gefunden",
      offer: "Mögliche Punkte",
      best: "Rekord bisher",
    },
    noneTried: "noch nichts",
    wrongWords: "Falsche Wörter",
    marks: {
      right: "richtig",
      elsewhere: "woanders",
      absent: "nicht dabei",
      miss: "nicht hier",
      untried: "offen",
      changed: "falsch",
      extra: "zu viel",
      missing: "hier fehlt einer",
    },
    blank: "Lücke",
    separators: { " ": "Leerzeichen", "-": "Bindestrich", "'": "Apostroph", "·": "Mittelpunkt" },
    spokenWord: (cells) =>
      `Das Wort hat ${plural(cells.length, { one: "Stelle", other: "Stellen" })}: ${cells.join(", ")}.`,
    spokenRow: (attempt, guess, tiles) => `Versuch ${attempt}, ${guess}: ${tiles.join(", ")}.`,
    spokenBoard: (board) => `Spielfeld ${board}.`,
    spokenBank: (bank) => `Wörter zur Auswahl: ${bank.join(", ")}.`,
  },
};
