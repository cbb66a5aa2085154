import { surveyPlainText, usesWord } from "@wordgames/core/words/lists";
import { entriesOnly, type ReaderOptions, type Reading } from "../content.ts";
import { lineCounter } from "../lines.ts";
import { namesSentence, roleOf } from "../tables/headings.ts";
import { orderedPairs } from "../tables/pairs.ts";
import { textsOf } from "../wording.ts";

const HEAD_LENGTH = 4096;
const LABELLED = /^[ \t\d.)*-]{0,12}([^\s:*]{2,20}(?: [^\s:*]{1,20}){0,3})\**[ \u00a0\u202f]?:\**[ \t]*(\S.*)/gm;
/** The next line, if it has no label before a colon. */
const LINE_BELOW = /\r?\n[ \t>*-]{0,12}([^\s:][^\r\n:]{0,500})$/my;

/** Records of several lines, as in `Word: otter` above `Meaning: floats on its back`, which is also how YAML has them. */
export function readLabelledLines(text: string, options: ReaderOptions): Reading | undefined {
  const labels = Array.from(text.slice(0, HEAD_LENGTH).matchAll(LABELLED), ([, label = ""]) => label);
  const repeated = (role: string) => labels.find((label, at) => roleOf(label) === role && labels.indexOf(label) < at);
  const wordLabel = repeated("word") ?? repeated("maybe-word");
  if (wordLabel === undefined || (namesSentence(wordLabel) && hasSentences(text.slice(0, HEAD_LENGTH)))) return;
  const clueLabel = labels.find((label) => roleOf(label) === "clue");
  const sentenceLabels = new Set(labels.filter(namesSentence));
  const isClueFirst = clueLabel !== undefined && labels.indexOf(clueLabel) < labels.indexOf(wordLabel);

  const reading: Reading = {
    guess: { text: textsOf(options).fromLabelledLines },
    addTo(list) {
      const lineAt = lineCounter(text);
      let record: { line?: number; word?: string; clue?: string; sentence?: string } = {};
      const finish = () =>
        record.word !== undefined && list.add(record.line ?? 0, record.word, record.clue, record.sentence);
      for (const { 0: whole, 1: label = "", 2: written = "", index } of text.matchAll(LABELLED)) {
        const value = written.trim().replace(/^(["'])(.*)\1$/, "$2");
        if (label === (isClueFirst ? clueLabel : wordLabel) || (label === wordLabel && record.word !== undefined)) {
          finish();
          record = {};
        }
        if (label === wordLabel) Object.assign(record, { line: lineAt(index), word: value });
        else if (label === clueLabel) {
          record.clue ??= value;
          LINE_BELOW.lastIndex = index + whole.length;
          const below = LINE_BELOW.exec(text)?.[1];
          if (below && record.word && usesWord(below, record.word)) record.sentence ??= withoutStars(below);
        } else if (sentenceLabels.has(label)) record.sentence ??= withoutStars(value);
      }
      finish();
    },
  };
  return orderedPairs(reading, options, [wordLabel, clueLabel ?? ""]);
}

/** Whether the text has entries above their sentences. In French, `Phrase :` labels a sentence and not an entry. */
function hasSentences(head: string): boolean {
  let found = false;
  surveyPlainText(head).readInto(
    entriesOnly((_line, word, _clue, sentence = "") => {
      found ||= roleOf(word) === undefined && usesWord(sentence, word);
    }),
  );
  return found;
}

/** A sentence often has its word in bold, or is all in italics. */
function withoutStars(sentence: string): string {
  return sentence.replaceAll("*", "");
}
