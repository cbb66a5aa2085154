import type { LettersBoard } from "@wordgames/core";
import { languageFor } from "@wordgames/core/internal";
import { centred, type Drawing, drawingWidth, padLine, type Size, stacked } from "../drawing/drawing.ts";
import { drawFigure } from "../drawing/figure.ts";
import { drawKeyboard } from "../drawing/keyboard.ts";
import type { Pen } from "../drawing/tiles.ts";
import { drawTrophy } from "../drawing/trophy.ts";
import { graphemes } from "../drawing/width.ts";
import { drawWord, type Slot, type SlotSize } from "../drawing/word-slots.ts";
import { type Arrangement, arrange, richest } from "./arrangement.ts";
import { drawFacts } from "./panels.ts";
import { drawCard, drawText, MORE_LINES, type Scene, type TextPlan } from "./scene.ts";

interface Plan extends TextPlan {
  readonly figure: "none" | "small" | "large";
  readonly keyboard: "none" | "tight" | "roomy";
  readonly word: SlotSize;
  readonly facts: "none" | "vital" | "all";
  readonly gap: number;
}

const PANEL_WIDTH = 47;
/** As wide as the usual keyboard, so that the figure stays put when the outcome takes its place. */
const CARD_WIDTH = 39;

const BAREST: Plan = {
  figure: "none",
  keyboard: "none",
  word: "small",
  facts: "none",
  gap: 0,
  lines: 1,
  reserved: 1,
  rules: false,
  card: false,
};

function slotsOf({ round: { view }, revealed }: Scene): Slot[] {
  const secret = graphemes(view.secret ?? "");
  const before = languageFor(view.lang).split(view.clues.at(-2) ?? "");
  return view.cells.map((cell, at): Slot => {
    if (cell === null) return { state: secret[at] === undefined ? "hidden" : "missed", text: secret[at] ?? "" };
    if (!/\p{L}/u.test(cell)) return { state: "sign", text: cell };
    return { state: before[at] !== cell && at >= (revealed ?? Infinity) ? "fresh" : "found", text: cell };
  });
}

function drawPanel(scene: Scene, plan: Plan, width: number, pen: Pen): Drawing {
  const { round } = scene;
  if (plan.card) return drawCard(scene, Math.min(width, CARD_WIDTH), pen);
  const showsKeys = plan.keyboard !== "none" && round.outcome === undefined;
  const keys = showsKeys ? drawKeyboard(scene.keyboard, width, plan.keyboard === "roomy", pen) : [];
  const facts = round.facts.filter(({ id }) => {
    if (id === "progress" || plan.facts === "none") return false;
    return plan.facts === "all" || id !== "tried" || !showsKeys;
  });
  const steady = Math.max(drawingWidth(keys), Math.min(width, 30));
  const parts = [drawFacts(facts, round, showsKeys ? steady : width, pen), centred(keys, steady)];
  return stacked(parts, plan.keyboard === "roomy" ? 1 : 0).map((line) => padLine(line, steady));
}

/** The figure beside the keyboard, over the word. */
export function arrangeLetters(scene: Scene, board: LettersBoard, room: Size, pen: Pen): Arrangement {
  const slots = slotsOf(scene);
  const columnGap = room.width >= 70 ? 6 : 2;
  const parts = board.figure;
  const isWon = scene.round.view.status === "won";
  const figures = {
    none: [],
    small: parts === null ? [] : drawFigure(parts, false, pen),
    large: isWon && pen.glyphs.blocks ? drawTrophy(pen) : parts === null ? [] : drawFigure(parts, true, pen),
  };
  const draw = (plan: Plan): Arrangement => {
    const figure = figures[plan.figure];
    const width = Math.min(PANEL_WIDTH, room.width - (figure.length > 0 ? drawingWidth(figure) + columnGap : 0));
    const { text, isCut } = drawText(scene, plan, room.width, pen);
    const word = drawWord(slots, plan.word, room.width, pen, plan.gap);
    const bands = [[figure, drawPanel(scene, plan, Math.max(width, 20), pen)], [word], [centred(text)]];
    return { ...arrange(bands, plan.gap, columnGap), isCut: isCut || (plan.facts === "none" && !plan.card) };
  };
  const isOver = scene.round.outcome !== undefined;
  const improvements: Partial<Plan>[] = [
    ...(isOver ? MORE_LINES : []),
    { facts: "vital" },
    { facts: "vital", keyboard: "tight" },
    { figure: "small" },
    ...MORE_LINES,
    ...(isOver && room.width >= 60 && figures.large.length > 0 ? [{ card: true }] : []),
    { word: "medium" },
    { figure: "large" },
    ...(room.height >= 14 ? [{ keyboard: "roomy" } as const] : []),
    { reserved: 2 },
    { word: "large" },
    { facts: "all" },
    { gap: 1 },
    { reserved: 3 },
    { reserved: 4 },
    { rules: true },
  ];
  return richest(BAREST, improvements, draw, room);
}
