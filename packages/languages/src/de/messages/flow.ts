import type { FlowPart } from "../../translation.ts";
import { agree, attemptsDative, lettersObject, mistakesDative, number, plural, wordsDative } from "../counts.ts";

const RESULT_FAULTS = {
  damaged: "ist beschädigt oder unvollständig. Lassen Sie ihn sich noch einmal geben",
  newer: "stammt von einer neueren Version von wordgames",
  "too-large": "ist zu lang für ein Ergebnis",
};

export const flow: FlowPart = {
  series: {
    title: ({ title, evil, fair, hard, daily }) =>
      [`${title}${daily ? " des Tages" : ""}`, evil && "fies", fair && !daily && "fair", hard && "schwer", daily]
        .filter(Boolean)
        .join(", "),
    welcome: (title) => `Willkommen bei ${title}!`,
    askLetter: "Rate einen Buchstaben",
    askWord: (length) => `Rate das Wort mit ${lettersObject(length)}`,
    askSpelling: "Schreib das Wort",
    askReady: "Merk dir das Wort und drück dann Enter",
    wordShown: "Schreib das Wort, das du eben gesehen hast",
    listen: "Hör dir das Wort an",
    needsCapital: (written) => `Das schreibt man groß: ${written}`,
    alsoRight: (typed) => `„${typed}“ ist auch richtig.`,
    askSecret: "Gib ein geheimes Wort ein (es bleibt verdeckt)",
    askClue: "Du kannst einen Hinweis dazuschreiben, etwa so: „Otter: er schwimmt“.",
    askAgain: "Noch einmal?",
    yes: ["j", "ja", "yes"],
    no: ["nein", "nö", "ende", "no", "q", "quit"],
    notYesOrNo: "Mit j geht es weiter, mit n hörst du auf.",
    twoPlayers: "Eine Person gibt ein geheimes Wort ein, die andere schaut weg.",
    alreadyPlayed: "Dieses Rätsel hast du schon gespielt. So ist es ausgegangen.",
    tooLateForHard: "Du hast dieses Rätsel ohne den schweren Modus begonnen. Darum bleibt er aus.",
    resumed: "Willkommen zurück! Hier geht dein Spiel weiter.",
    playedElsewhere:
      "Du hast auch in einem anderen Fenster gespielt. Darum zählt dieser Versuch nicht. So steht das Spiel jetzt.",
    clue: (clue) => `Hinweis: ${clue}`,
    noClue: "Zu diesem Wort gibt es keinen Hinweis.",
    noEvilClue: "Es gibt keinen Hinweis, denn ein fieses Spiel hat noch kein Wort gewählt.",
    noHint: "Es gibt keinen Tipp, denn der Coach kennt keine Wörter in dieser Schrift.",
    actions: {
      help: "Regeln",
      clue: "Hinweis",
      hint: "Tipp",
      "give-up": "aufgeben",
      "play-again": "nochmal",
      stop: "aufhören",
      leave: "verlassen",
      review: "Rückblick",
      share: "teilen",
    },
    unknownCommand: (commands) => `Dieser Befehl geht hier nicht. Probier ${commands.join(", ")}.`,
    helpTitle: (title) => `So geht ${title}`,
    helpHeadings: ["Befehl", "Was er tut"],
    help: {
      solve: "Rät das ganze Wort. Schreib es hinter /solve",
      clue: "Zeigt, was das Wort bedeutet",
      hint: "Gibt einen kleinen Tipp, beim zweiten Mal einen großen",
      "give-up": "Gibt dieses Spiel auf",
      review: "Nach dem Spiel: Der Coach sieht sich deine Versuche an",
      share: "Nach dem Spiel: dein Ergebnis zum Teilen (oder /share plain)",
    },
    helpFooter: "Nimmt das Spiel einen Versuch nicht an, kostet er dich nichts.",
    helpAssists: "Holst du dir einen Hinweis oder Tipp, steht „mit Hilfe“ in deinem Ergebnis.",
    gaveUp: "Du hast aufgegeben.",
    lost: "Leider verloren.",
    wonWithWords: (count) => `Du hast mit ${attemptsDative(count)} gewonnen!`,
    wonWithLetters: (count) => `Gewonnen! Du hast das Wort mit ${attemptsDative(count)} gefunden.`,
    foundAll: (count) => (count === 1 ? "Du hast das Wort geschafft!" : `Du hast alle ${count} Wörter geschafft!`),
    foundSome: (found, all) => `Du hast ${found} von ${wordsDative(all)} geschafft.`,
    reveal: (secrets) =>
      `${agree(secrets.length, { one: "Das Wort war", other: "Die Wörter waren" })} „${secrets.join("“, „")}“.`,
    score: (score) => `Punkte: ${score}`,
    assisted: "Ein Hinweis oder Tipp hat dir geholfen.",
    notSaved: (cause) => `Das Spiel ließ sich nicht speichern: ${cause}`,
    gameSaved: () => "Dein Spiel ist gespeichert.",
    placeSaved: () => "Es ist gespeichert, wie weit du in der Liste bist.",
    highestScore: (score) => `Deine höchste Punktzahl: ${score}`,
    farewell: (player) => (player === undefined ? "Danke fürs Spielen!" : `Danke fürs Spielen, ${player}!`),
  },
  dealing: {
    emptyList: (title) => `Die Liste ist leer. Darum gibt es kein Wort für ${title}.`,
    noneSuits: (title, example, reason) =>
      `Kein Wort der Liste passt zu ${title}. „${example}“ zum Beispiel geht nicht, denn ${reason}.`,
    noneOfLength: (title, length, lengths) =>
      `Die Liste hat für ${title} kein Wort mit ${lettersObject(length)}. Diese Längen gehen: ${lengths.join(", ")}.`,
    tooFew: (title, needed) => `Für ${title} sind ${needed} gleich lange Wörter nötig. So viele hat die Liste nicht.`,
    lengthOutOfRange: (title, length, min, max) =>
      `${title} spielt man mit Wörtern aus ${min === max ? "" : `${min} bis `}${lettersObject(max)}, nicht aus ${length}.`,
    badSecret: (reason) => `Dieses Wort geht nicht, denn ${reason}.`,
    suitable: (title, count, listSize) =>
      `${number(count)} von ${wordsDative(listSize)} der Liste ${agree(count, { one: "passt", other: "passen" })} hier zu ${title}.`,
    leftOut: (word, reason) => `„${word}“ ist nicht dabei, denn ${reason}.`,
    withoutClue: (list) => `Ohne Hinweis und deshalb nicht dabei: ${list.join(", ")}.`,
    withoutPlace: (list) => `Ohne Platz im Gitter und deshalb nicht dabei: ${list.join(", ")}.`,
    progress: (word, size) => `Wort ${word} von ${size}`,
    listEnded: (found, played) => `Das war das letzte Wort. Du hast ${found} von ${played} geschafft.`,
    listStopped: (found, played, size) =>
      `Du hast nach Wort ${played} von ${size} aufgehört. Du hast ${found} von ${played} geschafft.`,
    missed: (missed) => `Nicht geschafft: ${missed.join(", ")}.`,
    askNextWord: "Weiter zum nächsten Wort?",
    askListAgain: "Die Liste noch einmal spielen?",
    askMissedAgain: (count) =>
      `${agree(count, { one: "Das Wort", other: `Die ${count} Wörter` })} üben, ${agree(count, { one: "das", other: "die" })} du nicht geschafft hast?`,
  },
  sharing: {
    title: "Teile dein Ergebnis",
    heading: (title, verdicts) => `${title}: ${verdicts.join(", ")}`,
    gaveUp: (count) => `nach ${attemptsDative(count)} aufgegeben`,
    wonIn: (count) => `mit ${attemptsDative(count)} gewonnen`,
    withWrongGuesses: (won, wrong) => `mit ${mistakesDative(wrong)} ${won ? "gewonnen" : "verloren"}`,
    score: (score) => plural(score, { one: "Punkt", other: "Punkte" }),
    assisted: "mit Hilfe",
    wordsFound: (found, all) => `${found} von ${wordsDative(all)}`,
    legendOfWords: "(G geschafft, Y mit Hilfe, - nicht geschafft)",
    legend: (hasElsewhere) => (hasElsewhere ? "(G richtig, Y woanders, - nicht dabei)" : "(G richtig, - falsch)"),
    invitation: ({ game, code, evil, bundled }) => [
      evil ? "Spiel dasselbe Wort, ohne die fiesen Tricks:" : "Spiel dasselbe Spiel:",
      bundled ? `wordgames ${game} --puzzle ${code}` : code,
    ],
    notACode: "Das ist kein Rätselcode. Schau nach, ob du alles kopiert hast.",
    codeOfOtherGame: (title) => `Dieser Code gehört zu ${title}.`,
    codeOfUnknownGame: (name) =>
      `Dieser Code gehört zu ${name ? `dem Spiel „${name}“` : "einem Spiel"}, das hier nicht geladen ist.`,
  },
  classroom: {
    badList: {
      damaged: "Der Link oder die Seite ist kaputt. Vielleicht fehlt ein Stück. Bitte noch einmal danach fragen.",
      newer:
        "Der Link oder die Seite stammt von einer neueren Version von wordgames. Bitte neu laden oder nach der Datei fragen.",
      "too-large": "Diese Liste ist zu groß für einen Link oder eine Seite.",
    },
    badResult: (fault, start, line) => `Der Code ${start}... in Zeile ${line} ${RESULT_FAULTS[fault]}.`,
    resultOfUnknownGame: (game, start, line) =>
      `Der Code ${start}... in Zeile ${line} gehört zu dem Spiel „${game}“, das hier nicht geladen ist.`,
    noProof: "Es fällt auf, wenn ein Ergebniscode falsch kopiert wurde. Vor Schummeln schützt er aber nicht.",
  },
};
