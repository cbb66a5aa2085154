// The questions about a doubted word file, a line at a time.
import { type Confirmed, type ReadingChoice, type ReadingShown, type ReadingStep, shortened } from "@wordgames/node";
import { choose, type Dialogue, numbered, printPages, waitForEnter } from "../play/choose.ts";
import { fit, paint, print, screenWidth, wrap } from "../screen/output.ts";

function drawReading({ title, found, entries, doubts, tips }: ReadingShown): string[] {
  const doubtLines = doubts.flatMap((doubt) =>
    wrap(doubt, "  ").map((line, at) => (at === 0 ? `!${line.slice(1)}` : line)),
  );
  return [
    "",
    paint("bold", title),
    found,
    ...entries.map((entry) => `  ${shortened(entry, screenWidth() - 3)}`),
    ...(doubts.length > 0 ? ["", ...doubtLines.map((line) => paint("yellow", line))] : []),
    ...(tips.length > 0 ? ["", ...tips] : []),
  ];
}

async function askAboutReading(shown: ReadingShown, dialogue: Dialogue): Promise<ReadingStep | undefined> {
  const { question, prompt, choices } = shown;
  const lines = drawReading(shown);
  const menu = ["", question, ...numbered(choices), "", `${prompt}: `];
  if (fit([...lines.slice(1), ...menu]).length <= (process.stdout.rows || Number.POSITIVE_INFINITY)) print(lines);
  else {
    // In a small terminal the menu would push the doubts out of view.
    await printPages(lines, dialogue);
    await waitForEnter(dialogue);
  }
  if (dialogue.input.isSpent) return undefined;
  return (await choose(question, choices, dialogue, { question: () => prompt, usual: choices[0] }))?.next();
}

/** Follows the steps until the person accepts a reading. Undefined if they stop. */
export async function askReading(first: ReadingStep, dialogue: Dialogue): Promise<Confirmed | undefined> {
  let step: ReadingStep | undefined = first;
  while (step !== undefined && step.kind !== "confirmed") {
    if (step.kind === "reading") step = await askAboutReading(step, dialogue);
    else {
      const choice: ReadingChoice | undefined = await choose(step.title, step.choices, dialogue);
      step = choice ? await choice.next() : dialogue.input.isSpent ? undefined : step.back;
    }
  }
  return step;
}
