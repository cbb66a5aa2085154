import type { PupilTexts } from "../../en/texts/pupil.ts";
import { number, words, wordsDative } from "../counts.ts";

export const texts: PupilTexts = {
  copied: "Kopiert.",
  copyByHand: "Der Text ist markiert. Zum Kopieren Strg+C drücken oder den Finger darauf halten.",
  listSize: words,
  name: "Dein Name",
  nameAdvice:
    "Heißt jemand in deiner Klasse so wie du? Dann schreib den ersten Buchstaben deines Nachnamens dazu. Schreib deinen Namen jedes Mal gleich.",
  start: "Los",
  handIn: "Abgeben",
  getCode: "Meinen Ergebniscode zeigen",
  playOn: "Weiterspielen",
  code: "Dein Ergebniscode",
  codeMeans:
    "Gib deiner Lehrerin oder deinem Lehrer den ganzen Code. Wenn du weiterspielst, bekommst du einen neuen zum Abgeben.",
  noCode: "Spiel ein Wort zu Ende, dann steht hier dein Ergebniscode.",
  played: (count, listSize) => `Du hast ${number(count)} von ${wordsDative(listSize)} gespielt.`,
  copyCode: "Code kopieren",
  nextPupil: "Jemand anderes ist dran",
  rounds: { test: "Der Test", "rest-of-test": "Der Rest des Tests" },
  practice: (count) => `Übung mit ${wordsDative(count)}`,
  mark: (right, listSize) => `Dein Test: ${number(right)} von ${wordsDative(listSize)} auf Anhieb richtig.`,
  goOnWithTest: "Weiter mit dem Test",
  practise: (count) => `${words(count)} üben`,
  nothingLeft: "Du musst keine Wörter mehr üben.",
  practiseAll: "Die ganze Liste üben",
  grids: {
    part: (round, count, listSize) => `${round}: ${number(count)} von ${wordsDative(listSize)}`,
    mark: (right, listSize) => `Dein Test: ${number(right)} von ${wordsDative(listSize)} ohne Hilfe gefunden.`,
    notInCode:
      "Ein Gitter kommt in deinen Code, wenn du es fertig hast oder aufgibst. Bis dahin ist es nur auf diesem Computer.",
    askHandIn: "Dein Gitter so abgeben, wie es ist?",
    handInMeans:
      "Das ist wie Aufgeben. Deine richtigen Wörter zählen, du siehst die anderen und kannst dieses Gitter nicht weiterspielen.",
    handInAsItIs: "So abgeben",
    backToGrid: "Zurück zum Gitter",
    playMore: "Ein neues Gitter spielen",
    markStays: "Dein Ergebnis bleibt gleich, wenn du noch einmal spielst.",
    notKept:
      "Deine Lernplattform hat keinen Platz für dieses Gitter. Spiel es jetzt zu Ende, sonst ist es beim nächsten Mal leer.",
    finishedWithout: "Deine fertigen Gitter sind gespeichert. Das letzte ist beim nächsten Mal leer.",
  },
  haveCode: "Hast du diese Liste an einem anderen Computer gespielt?",
  pasteCode: "Füge deinen letzten Ergebniscode ein",
  useCode: "Mit meinem Code weitermachen",
  codeFaults: {
    "no-code": "Hier steht kein Ergebniscode. Ein Code beginnt mit WGR.",
    damaged: "Dieser Code ist beschädigt oder unvollständig. Kopiere ihn noch einmal ganz.",
    newer: "Dieser Code stammt aus einer neueren Version. Frag nach dem neuen Link oder der neuen Datei.",
    "other-list": "Dieser Code gehört zu einer anderen Liste oder einem anderen Test.",
    "several-pupils": "Hier stehen Codes von mehreren Personen. Füge nur deinen ein.",
  },
  isYours: (name) => `Dieser Code gehört ${name}. Bist du das?`,
  isYoursMeans: (name) => `Wenn du Ja sagst, kommen die Wörter dazu, die du hier als ${name} gespielt hast.`,
  finish: "Beenden",
  finished: "Deine Arbeit ist gespeichert. Du kannst dieses Fenster schließen.",
  notSent: "Deine letzten Antworten sind noch nicht gespeichert. Lass dieses Fenster offen. Wir versuchen es weiter.",
  sendAgain: "Jetzt versuchen",
  noPlatform: "Deine Lernplattform antwortet nicht. Schließ dieses Fenster und öffne die Aufgabe noch einmal.",
  markLocked:
    "Du hast diesen Test schon gemacht, und dein Ergebnis bleibt. Was du jetzt spielst, wird nicht gespeichert.",
  notRunning:
    "Auf iPads und iPhones läuft diese Datei nicht. Frag deine Lehrerin oder deinen Lehrer nach dem Link. Am Computer speicherst du die Datei und öffnest sie in einem Browser.",
  cutShort: "Ein Teil dieser Datei fehlt. Lade sie noch einmal herunter oder frag noch einmal danach.",
};
