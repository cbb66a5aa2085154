import type { Side } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { guessRows, type Scene } from "../play/scene.ts";
import { Grid } from "./grid.tsx";
import { type KeyHint, KeyHints } from "./key-hints.tsx";
import { Keyboard, layOutKeyboard } from "./keyboard.tsx";
import { Notices } from "./notices.tsx";
import { Bank, DailyChart, Facts, Result } from "./panels.tsx";
import { Prose } from "./prose.tsx";
import { Comparison } from "./sides.tsx";
import { AllEntries } from "./squares/all-entries.tsx";
import { lineTile } from "./tile.tsx";

const WIDEST = 76;
const MOST_KEY_ROWS = 8;

interface Props {
  readonly scene: Scene;
  readonly hints: readonly KeyHint[];
  readonly sides: readonly Side[] | undefined;
}

/** The whole of a game at any length, for when its screen had to leave something out. */
export function Details({ scene, hints, sides }: Props): ReactElement {
  const width = Math.min(WIDEST, useRoom().scrollWidth);
  const { round, letterWidth } = scene;
  const { view } = round;
  const grid = squareBoardOf(round);
  const keys = !grid && layOutKeyboard(scene.keyboard, letterWidth, { width, height: MOST_KEY_ROWS });
  const rows = guessRows(round).map((letters) => ({ letters }));
  const length = Math.max(0, ...rows.map(({ letters }) => letters.length));
  return (
    <Box flexDirection="column" alignItems="flex-start" rowGap={1} width={width}>
      <Box flexDirection="column" width={width}>
        <Result round={round} />
        {!round.outcome && <Prose bold>{round.question}</Prose>}
        {!round.outcome && round.sentence && <Prose>{round.sentence}</Prose>}
        {round.drawing?.shape === "quiz" && round.drawing.note && <Prose>{round.drawing.note}</Prose>}
        <Notices scene={scene} />
        <KeyHints hints={hints} align="flex-start" />
      </Box>
      {rows.length > 0 && (
        <Grid rows={rows} length={length} tile={lineTile(letterWidth)} gap={0} lang={view.lang} strict={view.strict} />
      )}
      {sides && <Comparison sides={sides} width={width} />}
      {grid && <AllEntries board={grid} outcome={round.outcome} width={width} />}
      <DailyChart round={round} width={width} />
      <Bank view={view} />
      <Facts facts={round.facts} view={view} width={width} />
      {keys && <Keyboard {...keys} lang={view.lang} />}
      <Prose>{round.rules.join("\n")}</Prose>
    </Box>
  );
}
