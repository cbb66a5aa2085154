// The keys of a crossword and a word search, as the footer and the help tell them.
import type { Snapshot } from "@wordgames/application";
import type { SquareBoard } from "@wordgames/application/grids/squares";
import type { Page } from "@wordgames/core";
import type { KeyHint } from "../../components/key-hints.tsx";
import type { Theme } from "../../theme/theme.ts";
import { SIGNS } from "../signs.ts";
import type { Place } from "./board.ts";
import { CROSSWORD_TOOLS } from "./crossword-keys.ts";

const toolsOf = ({ shared }: Theme): KeyHint[] => CROSSWORD_TOOLS.map(({ sign, label }) => [sign, shared.grids[label]]);

/** The keys that work during play, the most needed first. */
export function gridHints(
  board: SquareBoard,
  { anchor }: Place,
  { actions }: Snapshot,
  theme: Theme,
  exit: string,
): KeyHint[] {
  const { keys, does, squares } = theme.text;
  const offer = (type: string, sign?: string): KeyHint[] =>
    actions.flatMap((action): KeyHint[] => (action.type === type ? [[sign ?? action.command, action.label]] : []));
  const [help, giveUp] = [offer("help", SIGNS.help), offer("give-up")];
  if (board.shape === "crossword") {
    const moving: KeyHint[] = [
      [keys.tab, squares.nextClue],
      [keys.space, squares.turn],
      [keys.arrows, does.move],
    ];
    return [...help, [keys.escape, exit], ...moving, ...giveUp, ...toolsOf(theme)];
  }
  const others: KeyHint[] = [...offer("hint", SIGNS.hint), ...giveUp];
  // A screen reader would read all the keys again whenever one of them changed.
  if (theme.spoken) {
    const marking: KeyHint = [keys.enter, `${squares.firstLetter}/${squares.lastLetter}`];
    return [...help, [keys.escape, exit], [keys.arrows, does.move], marking, ...others];
  }
  if (anchor)
    return [
      [keys.enter, squares.lastLetter],
      [keys.escape, squares.cancel],
      [keys.arrows, does.move],
    ];
  return [...help, [keys.escape, exit], [keys.enter, squares.firstLetter], ...others];
}

function keyRows({ shape }: SquareBoard, theme: Theme): KeyHint[] {
  const { keys, squares } = theme.text;
  const { help } = squares;
  if (shape === "search")
    return [
      [keys.arrows, help.arrows],
      [`${keys.enter}, ${keys.space}`, help.markEnds],
      [keys.escape, help.cancel],
      [keys.pages, help.scrollList],
      [keys.tab, help.showAll],
      [SIGNS.hint, help.hint],
    ];
  return [
    [keys.arrows, help.arrows],
    [keys.space, help.turn],
    [`${keys.tab}, ${keys.shiftTab}`, help.otherClue],
    [keys.enter, help.nextUnfilled],
    [`${keys.backspace}, ${keys.delete}`, help.erase],
    ...toolsOf(theme),
    [SIGNS.clue, help.showAll],
  ];
}

/** In place of the series' own help, which is for someone who types each move as a line. */
export function gridHelp(board: SquareBoard, { round, page }: Snapshot, theme: Theme): Omit<Page, "title"> {
  const { keys, squares } = theme.text;
  const { help } = theme.messages.series;
  const giveUp = page?.table?.filter(([, meaning]) => meaning === help["give-up"]) ?? [];
  return {
    lines: [...(round?.rules ?? []), board.shape === "search" ? squares.help.typeLine : squares.help.assists],
    table: [[keys.heading, squares.help.heading], ...keyRows(board, theme), ...giveUp],
  };
}
