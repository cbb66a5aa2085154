import type { MarkedLetter, RackBoard as Rack } from "@wordgames/core";
import { fillRack } from "@wordgames/core/board";
import { capital } from "@wordgames/core/words";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { type BoardProps, typedLetters } from "../play/scene.ts";
import { Clipped } from "./clipped.tsx";
import { Notices } from "./notices.tsx";
import { FactLines, OpeningRules, Result } from "./panels.tsx";
import { Prose } from "./prose.tsx";
import { layOutWord, type Slot, Slots } from "./word.tsx";

const WIDEST_TEXT = 76;

/** The letters on offer, over the answer. Each letter that is typed moves from the one to the other. */
export function RackBoard({ scene, board }: BoardProps<Rack>): ReactElement {
  const [{ glyphs }, room] = [useTheme(), useRoom()];
  const { round, entry, prompt } = scene;
  const { view, outcome } = round;
  const { rack, answer } = fillRack(board, view, typedLetters(entry).join(""));
  const wordRoom = { width: room.width, height: Math.floor(room.height / (room.isSmall ? 4 : 3)) };
  const facts = round.facts.filter(({ id }) => id !== "progress");
  const layout = layOutWord(view.cells, scene.letterWidth, wordRoom, room.size === "large" && glyphs.blocks);
  const slotOf = ({ letter, mark }: MarkedLetter): Slot => {
    if (letter === "" || mark === "absent") return { letter: "", state: "hidden" };
    const state = !/\p{L}/u.test(letter) ? "sign" : mark === "right" ? "found" : "fresh";
    return { letter: capital(letter, view.lang), state };
  };
  return (
    <Box flexDirection="column" alignItems="center" rowGap={room.isSmall ? 0 : 1} width="100%" minHeight={0}>
      <Slots slots={rack.map(slotOf)} {...layout} />
      {(!outcome || view.status === "won") && <Slots slots={answer.map(slotOf)} {...layout} />}
      <Clipped width={Math.min(room.width, WIDEST_TEXT)} minHeight={room.isSmall ? 2 : 6} alignItems="center">
        <Result round={round} />
        {outcome && !room.isSmall && <Prose bold>{`\n${prompt}`}</Prose>}
        {!outcome && <FactLines facts={facts} view={view} width={room.width} />}
        <Notices scene={scene} excess={answer.length - view.cells.length} />
        <OpeningRules round={round} />
      </Clipped>
    </Box>
  );
}
