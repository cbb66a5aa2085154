import type { GridBoard, MarkedLetter } from "@wordgames/core";
import { plural } from "@wordgames/core/internal";
import { centred, type Drawing, drawingWidth, padLine, type Size, span, stacked } from "../drawing/drawing.ts";
import { drawGridRow, type GridRow, type TileSize } from "../drawing/grid.ts";
import { drawKeyboard } from "../drawing/keyboard.ts";
import type { Pen } from "../drawing/tiles.ts";
import { graphemes } from "../drawing/width.ts";
import { isCommand } from "../state/entry.ts";
import { type Arrangement, arrange, richest } from "./arrangement.ts";
import { atLeast } from "./notices.ts";
import { drawBank, drawFacts, drawLegend } from "./panels.ts";
import { drawCard, drawRules, drawText, MORE_LINES, type Scene, type TextPlan } from "./scene.ts";

interface Plan extends TextPlan {
  readonly tiles: TileSize;
  /** The most rows of the grid to show. */
  readonly rows: number;
  readonly bank: "none" | "beside" | "under";
  readonly keyboard: "none" | "beside" | "under";
  readonly roomyKeys: boolean;
  /** How many of the facts to show. */
  readonly facts: number;
  readonly legend: boolean;
  readonly sideRules: boolean;
  readonly panelGap: number;
  readonly gap: number;
}

const PANEL_WIDTH = 43;
const TIGHT_KEYBOARD_WIDTH = 30;
const NARROWEST_PANEL = 14;
/** The rows to draw in a game with no limit, until more have been used. */
const USUAL_ROWS = 6;
const FACT_ORDER = ["offer", "remaining", "found", "best"];

const BAREST: Plan = {
  tiles: "small",
  rows: 2,
  bank: "none",
  keyboard: "none",
  roomyKeys: false,
  facts: 0,
  legend: false,
  sideRules: false,
  panelGap: 0,
  gap: 0,
  lines: 1,
  reserved: 1,
  rules: false,
  card: false,
};

const untried = (letter: string): MarkedLetter => ({ letter, mark: "untried" });

/** The rows played, and then the one being typed. */
function rowsInUse({ round, entry, revealed }: Scene, board: GridBoard, { palette }: Pen): GridRow[] {
  const played = board.rows.map((row, turn) => {
    const shown = turn === board.rows.length - 1 ? (revealed ?? row.length) : row.length;
    return { letters: row.map((tile, at) => (at < shown ? tile : untried(tile.letter))) };
  });
  if (round.outcome !== undefined) return played;
  const letters = isCommand(entry) ? [] : graphemes(entry.text).map(untried);
  const isWrong = entry.isRefused || letters.length > round.view.length;
  return [...played, { letters, edge: isWrong ? palette.tones.warning : palette.accent }];
}

function drawGrid(scene: Scene, used: readonly GridRow[], plan: Plan, pen: Pen): Drawing {
  const { length, allowed } = scene.round.view;
  const hidden = used.length > plan.rows ? used.length - plan.rows + 1 : 0;
  const toCome = Math.min(allowed ?? (scene.round.outcome ? 0 : USUAL_ROWS), plan.rows) - used.length;
  const rows = [...used.slice(hidden), ...Array.from({ length: toCome }, () => ({ letters: [] }))];
  const earlier = hidden > 0 ? [[span(`${pen.glyphs.ellipsis} ${hidden} earlier`, pen.palette.muted)]] : [];
  return stacked([earlier, ...rows.map((row) => drawGridRow(row, length, plan.tiles, pen))]);
}

/** Letters past the end of the row are kept, so that a word too long is refused and not cut down to another. */
function withExcess(scene: Scene): Scene {
  const excess = isCommand(scene.entry) ? 0 : graphemes(scene.entry.text).length - scene.round.view.length;
  if (excess <= 0 || scene.entry.isRefused) return scene;
  return { ...scene, messages: [{ tone: "warning", text: `${plural(excess, "letter")} past the end of the row.` }] };
}

function drawPanel(scene: Scene, plan: Plan, width: number, pen: Pen): Drawing {
  const { round } = scene;
  const isOver = round.outcome !== undefined;
  const wanted = FACT_ORDER.filter((id) => round.facts.some((fact) => fact.id === id) && (!isOver || id === "best"));
  const facts = round.facts.filter(({ id }) => wanted.slice(0, plan.facts).includes(id));
  const keys = plan.keyboard === "beside" ? drawKeyboard(scene.keyboard, width, plan.roomyKeys, pen) : [];
  const rules = plan.sideRules ? drawRules(scene, width, pen) : [];
  const parts = [
    drawFacts(facts, round, width, pen),
    plan.card ? drawCard(scene, width, pen) : [],
    plan.bank === "beside" ? drawBank(round, width, plan.panelGap > 0, pen) : [],
    keys,
    rules.length === 0 && plan.legend ? drawLegend(round, width, pen) : rules,
  ];
  return stacked(parts, plan.panelGap).map((line) => padLine(line, width));
}

function improvementsFor({ round: { view, outcome } }: Scene, used: number, room: Size): Partial<Plan>[] {
  const isWide = room.width >= 60;
  const when = (condition: boolean, ...some: Partial<Plan>[]) => (condition ? some : []);
  const rows = Math.max(used, view.allowed ?? USUAL_ROWS);
  const moreRows = Array.from({ length: Math.min(used, room.height) - 2 }, (_, at) => ({ rows: at + 3 }));
  const facts = FACT_ORDER.map((_, at) => ({ facts: at + 1 }));
  const grandeur: Partial<Plan>[] = [
    { rows },
    ...when(isWide || view.length <= 4, { tiles: "spaced" }),
    { tiles: "large", rows },
    ...when(isWide, { panelGap: 1 }),
    { roomyKeys: true },
    { reserved: 2 },
  ];
  if (outcome !== undefined) {
    return [...when(isWide, { card: true }), ...MORE_LINES, ...moreRows, ...facts, ...grandeur, { gap: 1 }];
  }
  return [
    ...when(view.bank !== undefined, { bank: "under" }, { bank: "beside" }),
    ...MORE_LINES,
    ...moreRows.slice(0, 3),
    ...facts,
    { keyboard: "under" },
    ...when(isWide, { keyboard: "beside" }),
    ...moreRows.slice(3),
    ...grandeur,
    { legend: true },
    // Before the first guess the keyboard has nothing to tell, so it may give way to the rules.
    ...when(
      isWide && view.guesses.length === 0,
      { sideRules: true, keyboard: "none" },
      { sideRules: false, rules: true, keyboard: "beside" },
      { sideRules: true, rules: false, keyboard: "beside" },
    ),
    { gap: 1 },
  ];
}

/** The grid beside a panel that holds the facts, the bank and the keyboard, or at the end the outcome. */
export function arrangeGrid(given: Scene, board: GridBoard, room: Size, pen: Pen): Arrangement {
  const scene = withExcess(given);
  const { view, outcome } = scene.round;
  const used = rowsInUse(scene, board, pen);
  const draw = (plan: Plan): Arrangement => {
    const grid = drawGrid(scene, used, plan, pen);
    const spare = room.width - drawingWidth(grid);
    const columnGap = room.width < 60 ? 2 : Math.max(1, Math.min(4, spare - TIGHT_KEYBOARD_WIDTH));
    const width = Math.max(NARROWEST_PANEL, Math.min(PANEL_WIDTH, spare - columnGap));
    const panel = drawPanel(scene, plan, width, pen);
    // Level with the first tile's letter, and as tall as the grid, so that it stays put as its contents change.
    const level = plan.tiles === "large" && panel.length < grid.length ? [[], ...panel] : panel;
    const { text, isCut } = drawText(scene, plan, room.width, pen);
    const bands = [
      [atLeast(level.length, grid), level.length > 0 ? atLeast(grid.length, level) : []],
      [plan.bank === "under" ? drawBank(scene.round, room.width, false, pen) : []],
      [plan.keyboard === "under" ? drawKeyboard(scene.keyboard, room.width, false, pen) : []],
      [centred(text)],
    ];
    const lacksBank = view.bank !== undefined && outcome === undefined && plan.bank === "none";
    const lacksFacts = plan.facts < FACT_ORDER.length;
    return {
      ...arrange(bands, plan.gap, columnGap),
      isCut: isCut || lacksBank || lacksFacts || used.length > plan.rows,
    };
  };
  return richest(BAREST, improvementsFor(scene, used.length, room), draw, room);
}
