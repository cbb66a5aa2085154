import type { Message, Round } from "@wordgames/core";
import { type Drawing, padLine, stacked, wrapped } from "../drawing/drawing.ts";
import type { Keyboard } from "../drawing/keyboard.ts";
import type { Pen } from "../drawing/tiles.ts";
import { graphemes, widthOf } from "../drawing/width.ts";
import type { Look } from "../look/look.ts";
import { type Entry, isCommand } from "../state/entry.ts";
import { atLeast, clipped, drawMessages, drawTyping } from "./notices.ts";
import { drawOutcome } from "./panels.ts";

/** All that is drawn of a game. */
export interface Scene {
  readonly round: Round;
  readonly keyboard: Keyboard;
  readonly messages: readonly Message[];
  readonly prompt: string;
  readonly entry: Entry;
  /** While the last guess is being revealed, how many of its positions have been. */
  readonly revealed?: number;
}

/** What the plans of both boards have in common. */
export interface TextPlan {
  /** The most lines of text under the board. */
  readonly lines: number;
  /** The lines kept for that text even when it is shorter. */
  readonly reserved: number;
  readonly rules: boolean;
  /** Whether the outcome stands beside the board, and not under it. */
  readonly card: boolean;
}

export const MORE_LINES: readonly Pick<TextPlan, "lines">[] = [2, 3, 4, 5, 6, 7, 9, 12, Infinity].map((lines) => ({
  lines,
}));

export function penFor({ round, keyboard, entry }: Scene, look: Look): Pen {
  const { cells, guesses, secret = "", lang } = round.view;
  const typed = isCommand(entry) ? "" : entry.text;
  const letters = [...keyboard.flat().map(({ letter }) => letter), ...cells, ...guesses, secret, typed];
  return { ...look, lang, letterWidth: Math.max(1, ...graphemes(letters.join("")).map(widthOf)) };
}

export function drawRules({ round }: Scene, width: number, pen: Pen): Drawing {
  const isOpening = round.view.guesses.length === 0 && round.outcome === undefined;
  return isOpening ? round.rules.flatMap((rule) => wrapped(rule, width, pen.palette.muted)) : [];
}

/** The outcome and the question after it, in a column that is `width` wide whatever they say. */
export function drawCard({ round, prompt }: Scene, width: number, pen: Pen): Drawing {
  if (round.outcome === undefined) return [];
  const parts = [drawOutcome(round.outcome, round, width, 1, pen), wrapped(prompt, width, { bold: true })];
  return stacked(parts, 1).map((line) => padLine(line, width));
}

export function standingClue({ round, messages }: Scene): Message[] {
  const { clue, outcome } = round;
  const isNeeded = clue !== undefined && outcome === undefined && !messages.some(({ text }) => text.includes(clue));
  return isNeeded ? [{ tone: "info", text: `Clue: ${clue}` }] : [];
}

/** The text under the board. */
export function drawText(scene: Scene, plan: TextPlan, width: number, pen: Pen): { text: Drawing; isCut: boolean } {
  const { round, entry, prompt, messages } = scene;
  const ending = round.outcome === undefined || plan.card ? [] : drawOutcome(round.outcome, round, width, 0, pen);
  const needed = [
    ...(isCommand(entry) ? [drawTyping(entry.text, width, pen)] : []),
    ...drawMessages(
      messages.filter(({ tone }) => tone === "warning"),
      width,
      pen,
    ),
    ...ending,
    ...drawMessages([...messages.filter(({ tone }) => tone !== "warning"), ...standingClue(scene)], width, pen),
  ];
  const question = ending.length > 0 ? wrapped(prompt, width, { bold: true }) : [];
  const rules = plan.rules ? drawRules(scene, width, pen) : [];
  const shown = [...clipped(needed, plan.lines, width, pen), ...question, ...rules];
  return { text: atLeast(plan.reserved, shown), isCut: needed.length > plan.lines };
}
