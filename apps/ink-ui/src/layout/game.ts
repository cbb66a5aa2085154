import { type Drawing, type Size, stacked, wrapped } from "../drawing/drawing.ts";
import { drawGridRow } from "../drawing/grid.ts";
import { drawKeyboard } from "../drawing/keyboard.ts";
import type { Look } from "../look/look.ts";
import type { Arrangement } from "./arrangement.ts";
import { arrangeGrid } from "./grid-board.ts";
import { arrangeLetters } from "./letters-board.ts";
import { drawMessages } from "./notices.ts";
import { drawBank, drawFacts, drawOutcome } from "./panels.ts";
import { penFor, type Scene, standingClue } from "./scene.ts";
import { drawKeys, innerWidth, type KeyHint, MORE, roomFor, type Sheet } from "./sheet.ts";

/** Under this height, a game in play gives its footer one line. */
const SHORT_WINDOW = 14;

export function layOutGame(scene: Scene, keys: readonly KeyHint[], window: Size, look: Look): Sheet {
  const { board, outcome } = scene.round;
  const pen = penFor(scene, look);
  const width = innerWidth(window);
  const arrangeOver = (footer: Drawing): Arrangement => {
    const room = roomFor(window, footer);
    return board.shape === "grid" ? arrangeGrid(scene, board, room, pen) : arrangeLetters(scene, board, room, pen);
  };
  const mostLines = window.height < SHORT_WINDOW && outcome === undefined ? 1 : 2;
  const whole = drawKeys(keys, width, look);
  const body = whole.length <= mostLines ? arrangeOver(whole) : undefined;
  if (body !== undefined && !body.isCut) return { body, footer: whole };

  const kept = [...keys];
  while (drawKeys([...kept, MORE], width, look).length > mostLines) kept.pop();
  const footer = drawKeys([...kept, MORE], width, look);
  return { body: arrangeOver(footer), footer };
}

/** The whole of a game at any length, for when its screen had to leave something out. */
export function drawDetails(scene: Scene, keys: readonly KeyHint[], width: number, look: Look): Drawing {
  const { round } = scene;
  const { board, view, outcome } = round;
  const pen = penFor(scene, look);
  const rows = board.shape === "grid" ? board.rows : [];
  const parts = [
    outcome === undefined ? [] : drawOutcome(outcome, round, width, 0, pen),
    drawMessages([...scene.messages, ...standingClue(scene)], width, pen),
    drawKeys(keys, width, look),
    rows.flatMap((letters) => drawGridRow({ letters }, view.length, "small", pen)),
    drawBank(round, width, true, pen),
    drawFacts(round.facts, round, width, pen),
    drawKeyboard(scene.keyboard, width, false, pen),
    round.rules.flatMap((rule) => wrapped(rule, width)),
  ];
  return stacked(parts, 1);
}
