import { type EntrySink, usesWord } from "@wordgames/core/words/lists";
import { choosesColumns, type ReaderOptions, type Reading, relay } from "../content.ts";
import { textsOf } from "../wording.ts";
import { askedColumns } from "./column-names.ts";
import { countWords, makeRow, type Row } from "./column-profile.ts";
import { isPlainlyHeader } from "./headings.ts";
import { namesLanguages } from "./language-names.ts";
import { chooseColumns, describeChoice } from "./table-columns.ts";

/** Lines such as `Igel = hedgehog` are a table of two columns, which may have a header and may be swapped. */
export function readPairs(pairs: Reading, first: readonly Row[], options: ReaderOptions): Reading {
  const [top] = first;
  const header = top && (isPlainlyHeader(top.cells) || namesLanguages(top.cells)) ? top : undefined;
  const chosen = chooseColumns({ header, body: first.slice(header ? 1 : 0) }, options);
  // "to run out of - acabarse" is an entry and its clue. The clue is taken to come first only if it is a sentence or a
  // question.
  const holdsSentences = (at: number) =>
    first.filter(({ cells }) => countWords(cells[at] ?? "") > 4 || cells[at]?.endsWith("?")).length * 2 > first.length;
  const isClueFirst = holdsSentences(0) && !holdsSentences(1);
  const swapped = chosen.words[0] === 1 && (!chosen.guessed || isClueFirst || choosesColumns(options));
  const clueAt = Number(!swapped);
  const areSentences = header !== undefined && chosen.sentence === clueAt;
  const choice = {
    ...chosen,
    words: [Number(swapped)],
    clue: clueAt,
    sentence: areSentences ? clueAt : undefined,
    unused: [],
  };
  return {
    ...describeChoice(choice, header, options),
    addTo(list) {
      const sink = areSentences ? relay(list, { add: (line, word, clue) => list.add(line, word, clue, clue) }) : list;
      const ordered = swapped ? swapping(sink, options) : sink;
      pairs.addTo(
        relay(list, {
          add: (line, word, clue, sentence) => line !== header?.line && ordered.add(line, word, clue, sentence),
        }),
      );
    },
  };
}

/** Entries whose format says which part is the word. Only the options can swap them. */
export function orderedPairs(pairs: Reading, options: ReaderOptions, headings?: readonly string[]): Reading {
  return asksToSwap(options, headings) ? { ...pairs, addTo: (list) => pairs.addTo(swapping(list, options)) } : pairs;
}

export function asksToSwap(options: ReaderOptions, headings: readonly string[] = ["word", "clue"]): boolean {
  const { word, clue } = askedColumns(options, makeRow(0, headings), [0, 1]);
  return word === 1 || clue === 0;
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
