import { expect, test } from "vitest";
import { parseWordList } from "./parse-word-list.ts";

test.each([
  ["otter (n.)", ["otter"]],
  ["otter(n)", ["otter"]],
  ["otter n.", ["otter"]],
  ["otter [ˈɒtə]", ["otter"]],
  ["otter /ˈɒtə/", ["otter"]],
  ["otter*", ["otter"]],
  ["otter(2)", ["otter"]],
  ["(to) swim", ["swim"]],
  ["quick(ly)", ["quick", "quickly"]],
  ["colo(u)r", ["color", "colour"]],
  ["(un)tidy", ["tidy", "untidy"]],
  ["grey/gray", ["grey", "gray"]],
  ["grey / gray", ["grey", "gray"]],
  ["he/she", ["he", "she"]],
  ["cansado/a", ["cansado"]],
  ["cansado(a)", ["cansado"]],
  ["cansado, -a", ["cansado"]],
  ["acteur/trice", ["acteur"]],
  ["swim/SG", ["swim"]],
  ["Eule, -n", ["eule"]],
  ["Fuchs, ¨-e", ["fuchs"]],
  ["Kissen, -", ["kissen"]],
  ["Eule -n", ["eule"]],
  ["Eule (-n)", ["eule"]],
  ["enjoy (–ed, –ment)", ["enjoy", "enjoyed", "enjoyment"]],
  ["dive (-ed, -ing)", ["dive", "dived", "diving"]],
  ["swim (+ing)", ["swim", "swimming"]],
  ["carry (-s, -ed, -ing)", ["carry", "carries", "carried", "carrying"]],
  ["gentle (-ly)", ["gentle", "gently"]],
  ["cansado (-a)", ["cansado"]],
  ["otter ★", ["otter"]],
  ["ab/tauchen", ["abtauchen"]],
  ["ab·tauchen", ["abtauchen"]],
])("%s among bare words is played as %j", (text, words) => {
  expect(parseWordList(`vole\n${text}\nnewt`)).toMatchObject({
    words: ["vole", ...words, "newt"],
    clues: new Map(),
    skipped: [],
    rewritten: [{ line: 2, text, words }],
  });
});

test.each([
  ["die Eule, -n", ["die eule"]],
  ["der Gast, Gäste", ["der gast"]],
  ["Eule, die", ["eule"]],
  ["el/la estudiante", ["el estudiante", "la estudiante"]],
  ["der Arzt/die Ärztin", ["der arzt", "die ärztin"]],
  ["to look at/for", ["to look at"]],
  ["swim, swam, swum", ["swim", "swam", "swum"]],
  ["OR gray", ["gray"]],
  ["grey OR gray", ["grey", "gray"]],
  ["Delfin oder Delphin", ["delfin", "delphin"]],
  ["OR\u00a0gray", ["gray"]],
  ["tauchen,\u00a0tauchte,\u00a0ist\u00a0getaucht", ["tauchen"]],
  ["this or that", ["this or that"]],
  ["or else", ["or else"]],
  ["r Fuchs", ["fuchs"]],
  ["¿Qué tal?", ["qué tal"]],
])("%s as one entry is played as %j", (text, words) => {
  expect(parseWordList(text, { phrases: true }).words).toEqual(words);
});

test.each(["km/h", "f**k", "caf?", "e.g.", "a+b", "http://example.org", "(n.)", "Well, how are you"])(
  "%s is no notation",
  (text) => {
    expect(parseWordList(text, { phrases: true })).toMatchObject({ words: [], skipped: [{ line: 1 }] });
  },
);
