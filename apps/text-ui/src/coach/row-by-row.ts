import type { Coach, PuzzleSoFar } from "@wordgames/application/coach";
import type { CoachMemory } from "@wordgames/application/coach-memory";
import { readRows } from "@wordgames/application/typed-puzzle";
import { gameNamed, gameText } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import { printable } from "@wordgames/core/words";
import { choose, type Dialogue, warn } from "../play/choose.ts";
import { ask, paint, print, wrap } from "../screen/output.ts";
import type { Ui } from "../ui.ts";
import { drawAdvice, drawPuzzle } from "./advice.ts";

const COMMANDS = ["/undo", "/words", "/new", "/lang", "/help", "/quit"] as const;

type Command = (typeof COMMANDS)[number];
type Answer = { readonly command: Command } | { readonly text: string };

/** A puzzle is kept as it stood after each step, so that any of them can be undone. */
export type StepMemory = CoachMemory<readonly PuzzleSoFar[]>;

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

/** The coach with the words that the player chooses. With a list of their own there is nothing to choose. */
async function askLanguage(coach: Coach, memory: StepMemory, dialogue: Dialogue): Promise<Coach> {
  const choices = coach.languages.map(({ lang, name }) => ({ lang, label: name, summary: "" }));
  const chosen =
    choices.length > 0 && (await choose(dialogue.ui.messages.settings.names.lang.summary, choices, dialogue));
  if (!chosen) return coach;
  memory.lang = chosen.lang;
  return coach.inLanguage(chosen.lang);
}

function drawHelp(coach: Coach, { texts, messages }: Ui): string[] {
  const { feedback } = gameNamed(coach.game);
  const { newPuzzle = "", changeLanguage = "" } = messages.coach;
  const language = coach.languages.length > 0 ? [`/lang (${changeLanguage})`] : [];
  const commands = [`/new (${newPuzzle})`, ...language, texts.coach.commands].join("  ");
  return [
    ...wrap(typeof feedback === "string" ? texts.coach.rowRules[feedback] : ""),
    ...wrap(texts.play.commands(commands)).map((line) => paint("dim", line)),
  ];
}

/** Takes a puzzle a row at a time, with advice after each, until it is solved or the player leaves. */
export async function coachRowByRow(first: Coach, memory: StepMemory, dialogue: Dialogue): Promise<void> {
  const { ui } = dialogue;
  const says = ui.texts.coach;
  const { game, opening } = first;
  const askStep = gameNamed(game).plays === "letters" ? askPattern : askRow;
  let coach = first;
  let steps = memory.recall(game) ?? [];
  let advice: PuzzleAdvice | undefined;

  function show(next: readonly PuzzleSoFar[], known?: PuzzleAdvice): void {
    const puzzle = next.at(-1) ?? opening;
    [steps, advice] = [next, known ?? (puzzle && coach.advise(puzzle))];
    memory.keep(game, steps, advice);
    print([...(puzzle && advice ? ["", ...drawAdvice(game, puzzle, advice, ui)] : []), ""]);
  }

  function add(puzzle: PuzzleSoFar): void {
    const advised = coach.advise(puzzle);
    const { problem } = advised;
    if (problem === undefined) show([...steps, puzzle], advised);
    else {
      if ("rows" in puzzle && problem.rows.length > 0) print(["", ...drawPuzzle(game, puzzle, advised, ui), ""]);
      warn(`${problem.message} ${says.notKept}`, ui);
    }
  }

  print(["", paint("bold", says.title(gameText(game, ui).title)), coach.wordsInUse, ...drawHelp(coach, ui)]);
  show(steps);
  while (!advice?.solved) {
    const next = await askStep(steps.at(-1), dialogue);
    if (next === "/quit") return;
    if (next === "/help") print(drawHelp(coach, ui));
    else if (next === "/words") print(wrap(advice?.words.join(" ") ?? ""));
    else if (next === "/new") show([]);
    else if (next === "/undo" && steps.length === 0) warn(says.nothingToUndo, ui);
    else if (next === "/undo") show(steps.slice(0, -1));
    else if (next === "/lang") {
      coach = await askLanguage(coach, memory, dialogue);
      print(["", coach.wordsInUse]);
      show(steps);
    } else add(next);
  }
}
