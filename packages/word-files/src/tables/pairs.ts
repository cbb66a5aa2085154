import { type EntrySink, isCapitalised, usesWord } from "@wordgames/core/words/lists";
import { choosesColumns, type ReaderOptions, type Reading, relay } from "../content.ts";
import { textsOf } from "../wording.ts";
import { askedColumns } from "./column-names.ts";
import { countWords, type Row } from "./column-profile.ts";
import { describeChoice } from "./describe-choice.ts";
import { isPlainlyHeader } from "./headings.ts";
import { namesLanguages } from "./language-names.ts";
import { chooseColumns } from "./table-columns.ts";

/** Lines such as `Igel = hedgehog` are a table of two columns, which may have a header and may be swapped. */
export function readPairs(pairs: Reading, first: readonly Row[], options: ReaderOptions): Reading {
  const header = first.slice(0, 1).find(({ cells }) => isPlainlyHeader(cells) || namesLanguages(cells));
  const top = { header, body: first.slice(header ? 1 : 0) };
  const chosen = chooseColumns(top, options);
  // "to run out of - acabarse" is an entry and its clue. The clue comes first only if it is a sentence or a question.
  const isSentence = (cell = "") => countWords(cell) > 4 || cell.endsWith("?");
  const isClue = ({ cells: [one = "", other = ""] }: Row) =>
    !isSentence(other) &&
    (isSentence(one) || (countWords(one) > 1 && isCapitalised(one) && /^\p{Ll}\S*$/u.test(other)));
  const isClueFirst = first.filter(isClue).length * 2 > first.length;
  const swapped = chosen.words[0]?.at === 1 && (!chosen.guessed || isClueFirst || choosesColumns(options));
  const [word, clue] = swapped ? chosen.columns.toReversed() : chosen.columns;
  const sentence = header && chosen.sentence?.at === clue?.at ? clue : undefined;
  return {
    ...describeChoice({ ...chosen, words: word ? [word] : [], clue, sentence, unused: [] }, top, options),
    addTo(list) {
      const sink = sentence ? relay(list, { add: (line, word, clue) => list.add(line, word, clue, clue) }) : list;
      const ordered = swapped ? swapping(sink, options) : sink;
      pairs.addTo(relay(list, { add: (line, ...entry) => line !== header?.line && ordered.add(line, ...entry) }));
    },
  };
}

/** Entries whose format says which part is the word. Only the options can swap them. */
export function orderedPairs(pairs: Reading, options: ReaderOptions): Reading {
  return asksToSwap(options) ? { ...pairs, addTo: (list) => pairs.addTo(swapping(list, options)) } : pairs;
}

export function asksToSwap(options: ReaderOptions): boolean {
  const columns = ["word", "clue"].map((heading, at) => ({ heading, at }));
  const [word, clue] = askedColumns(options, columns);
  return word?.at === 1 || clue?.at === 0;
}

function swapping(list: EntrySink, options: ReaderOptions): EntrySink {
  return relay(list, {
    add(line, word, clue, sentence) {
      if (!clue?.trim()) return list.skip(line, word, textsOf(options).wordMissing);
      // A sentence for the one side is in the wrong language for the other.
      const fits = sentence !== undefined && usesWord(sentence, clue) && !usesWord(sentence, word);
      list.add(line, clue, word, fits ? sentence : undefined);
    },
  });
}
