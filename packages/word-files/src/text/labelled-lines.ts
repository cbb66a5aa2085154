import type { Reading, WordFileOptions } from "../content.ts";
import { lineCounter } from "../lines.ts";
import { roleOf } from "../tables/headings.ts";
import { orderedPairs } from "../tables/pairs.ts";
import { textsOf } from "../wording.ts";

const HEAD_LENGTH = 4096;
const LABELLED = /^[ \t\d.)*-]{0,12}([^\s:*]{2,20})\**:\**[ \t]*(\S.*)/gm;

/** Records of several lines, as in `Word: otter` above `Meaning: floats on its back`, which is also how YAML has them. */
export function readLabelledLines(text: string, options: WordFileOptions): Reading | undefined {
  const labels = Array.from(text.slice(0, HEAD_LENGTH).matchAll(LABELLED), ([, label = ""]) => label);
  const repeated = (role: string) => labels.find((label, at) => roleOf(label) === role && labels.indexOf(label) < at);
  const wordLabel = repeated("word") ?? repeated("maybe-word");
  if (wordLabel === undefined) return undefined;
  const clueLabel = labels.find((label) => roleOf(label) === "clue");
  const isClueFirst = clueLabel !== undefined && labels.indexOf(clueLabel) < labels.indexOf(wordLabel);

  const reading: Reading = {
    guess: { text: textsOf(options).fromLabelledLines },
    addTo(list) {
      const lineAt = lineCounter(text);
      let record: { line?: number; word?: string; clue?: string } = {};
      const finish = () => record.word !== undefined && list.add(record.line ?? 0, record.word, record.clue);
      for (const { 1: label, 2: written = "", index } of text.matchAll(LABELLED)) {
        const value = written.trim().replace(/^(["'])(.*)\1$/, "$2");
        if (label === (isClueFirst ? clueLabel : wordLabel) || (label === wordLabel && record.word !== undefined)) {
          finish();
          record = {};
        }
        if (label === wordLabel) Object.assign(record, { line: lineAt(index), word: value });
        else if (label === clueLabel) record.clue ??= value;
      }
      finish();
    },
  };
  return orderedPairs(reading, options, [wordLabel, clueLabel ?? ""]);
}
