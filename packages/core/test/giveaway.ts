/** Words that hint at nothing, though a longer word may happen to begin or end with them. */
const FILLER = new Set(
  "the and for you are her his its not one out off all can has who that with someone something".split(" "),
);

/** Families whose members share too few letters to be caught by spelling. */
const FAMILIES = [
  "tooth teeth",
  "foot feet",
  "goose geese",
  "mouse mice",
  "sing sang sung song singer",
  "feed fed food",
  "blood bleed",
  "strong strength",
  "long length",
  "wide width",
  "deep depth",
  "high height",
  "hot heat heater",
  "proud pride",
  "speak spoke spoken speech",
  "fly flew flies flight",
  "see seen sight",
  "sell sold sale",
  "tell told tale",
  "sit seat",
  "give gift",
  "think thought",
  "freeze froze frozen freezer",
  "choose chose choice",
  "life live lives living alive",
  "lose lost loss",
  "wise wisdom",
  "young youth",
  "full fill",
  "prove proof",
].map((family) => family.split(" "));

const ENDING = /(?:ing|ies|ied|ed|es|er|ly|s|e|y)$/;

/** The first word of a clue that gives away the entry, its stem, or a part of a compound such as `rainbow`. */
export function findGiveaway(entry: string, clue: string): string | undefined {
  const parts = wordsOf(entry);
  return wordsOf(clue).find((word) => parts.some((part) => areRelated(part, word)));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
}

function areRelated(answer: string, word: string): boolean {
  if (answer === word) return true;
  if (FILLER.has(word)) return false;
  const [answerStem, wordStem] = [stem(answer), stem(word)];
  return (
    undoubled(answerStem) === undoubled(wordStem) ||
    answer.slice(0, 5) === word.slice(0, 5) ||
    word.includes(answer) ||
    (answerStem.length > 3 && word.startsWith(answerStem)) ||
    (wordStem.length > 3 && answer.startsWith(wordStem)) ||
    [word, word.replace(/s$/, "")].some((piece) => piece.length > 2 && isAtEitherEnd(piece, answer)) ||
    FAMILIES.some((family) => family.includes(answer) && family.includes(word))
  );
}

function isAtEitherEnd(piece: string, word: string): boolean {
  return word.startsWith(piece) || word.endsWith(piece);
}

function stem(word: string): string {
  const bare = word.replace(ENDING, "");
  return bare.length < 3 ? word : bare;
}

function undoubled(word: string): string {
  return word.replace(/(.)\1$/, "$1");
}
