import type { Coach, PuzzleSoFar } from "@wordgames/application/coach";
import { gameNamed, gameText } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import { printable } from "@wordgames/core/words";
import { readRows } from "@wordgames/node";
import { type Dialogue, warn } from "../play/choose.ts";
import { ask, paint, print, wrap } from "../screen/output.ts";
import { drawAdvice } from "./advice.ts";

const COMMANDS = ["/undo", "/words", "/help", "/quit"] as const;

type Command = (typeof COMMANDS)[number];
type Step = { readonly puzzle: PuzzleSoFar; readonly advice: PuzzleAdvice };
type Answer = { readonly command: Command } | { readonly text: string };

async function askLine(question: string, { input }: Dialogue): Promise<Answer> {
  const text = (await ask(question, input))?.trim() ?? "/quit";
  if (!text.startsWith("/")) return { text };
  return { command: COMMANDS.find((command) => command === text.toLowerCase()) ?? "/help" };
}

/** A guess and its feedback come on one line, or the guess alone and then its feedback. */
async function askRow(before: PuzzleSoFar | undefined, dialogue: Dialogue): Promise<PuzzleSoFar | Command> {
  const says = dialogue.ui.texts.coach;
  const rows = before && "rows" in before ? before.rows : [];
  const first = await askLine(says.askRow(rows.length + 1), dialogue);
  if ("command" in first) return first.command;
  const isGuessAlone = /^[\p{L}\p{M}]+$/u.test(first.text);
  const second = isGuessAlone ? await askLine(says.askFeedback(printable(first.text, 20)), dialogue) : { text: "" };
  if ("command" in second) return second.command;
  const added = readRows([first.text, second.text]);
  return added?.length ? { rows: [...rows, ...added] } : "/help";
}

async function askPattern(before: PuzzleSoFar | undefined, dialogue: Dialogue): Promise<PuzzleSoFar | Command> {
  const says = dialogue.ui.texts.coach;
  const { pattern, missed } = before && "pattern" in before ? before : { pattern: "", missed: "" };
  const word = await askLine(says.askPattern, dialogue);
  if ("command" in word) return word.command;
  if (word.text === "" && pattern === "") return "/help";
  const wrong = await askLine(says.askMissed, dialogue);
  return "command" in wrong ? wrong.command : { pattern: word.text || pattern, missed: missed + wrong.text };
}

/** Takes a puzzle a row at a time, with advice after each, until it is solved or the player leaves. */
export async function coachRowByRow(coach: Coach, dialogue: Dialogue): Promise<void> {
  const { ui } = dialogue;
  const says = ui.texts.coach;
  const { plays, feedback } = gameNamed(coach.game);
  const help = [
    ...wrap(typeof feedback === "string" ? says.rowRules[feedback] : ""),
    paint("dim", ui.texts.play.commands(says.commands)),
  ];
  const steps: Step[] = coach.opening ? [{ puzzle: coach.opening, advice: coach.advise(coach.opening) }] : [];
  const first = steps.length;
  const showLatest = (): void => {
    const step = steps.at(-1);
    print([...(step ? ["", ...drawAdvice(coach.game, step.puzzle, step.advice, ui)] : []), ""]);
  };

  print(["", paint("bold", says.title(gameText(coach.game, ui).title)), ...help]);
  showLatest();
  while (!steps.at(-1)?.advice.solved) {
    const next = await (plays === "letters" ? askPattern : askRow)(steps.at(-1)?.puzzle, dialogue);
    if (next === "/quit") return;
    if (next === "/help") print(help);
    else if (next === "/words") print(wrap(steps.at(-1)?.advice.words.join(" ") ?? ""));
    else if (next === "/undo" && steps.length === first) warn(says.nothingToUndo, ui);
    else if (next === "/undo") {
      steps.pop();
      showLatest();
    } else {
      const advice = coach.advise(next);
      if (advice.problem) warn(`${advice.problem.message} ${says.notKept}`, ui);
      else {
        steps.push({ puzzle: next, advice });
        showLatest();
      }
    }
  }
}
