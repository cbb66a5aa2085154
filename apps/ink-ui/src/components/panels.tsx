// The parts of a game's screen that stand beside either kind of board.
import { hasWins } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Fact, GameView, Round } from "@wordgames/core";
import { capital, printable } from "@wordgames/core/words";
import { pad, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { capitals } from "../letters.ts";
import type { Scene } from "../play/scene.ts";
import { Bars } from "./bars.tsx";
import { Prose } from "./prose.tsx";
import { lineTile, Tile } from "./tile.tsx";

type RoundProps = { readonly round: Round<string> };

const LONGEST_GAUGE = 12;
const WIDEST_CHART = 36;

function Gauge({ view: { allowed, remaining } }: { readonly view: GameView<string> }): ReactElement | null {
  const { palette, glyphs } = useTheme();
  if (allowed === null || remaining === null || allowed > LONGEST_GAUGE) return null;
  return (
    <>
      <Text {...(remaining <= 2 ? palette.tones.bad : palette.tones.good)}>{`  ${glyphs.full.repeat(remaining)}`}</Text>
      <Text {...palette.muted}>{glyphs.empty.repeat(allowed - remaining)}</Text>
    </>
  );
}

interface FactsProps {
  readonly facts: readonly Fact[];
  readonly view: GameView<string>;
  readonly width: number;
}

/** In two columns where there is room, and otherwise run on. */
export function FactLines({ facts, view, width }: FactsProps): ReactElement[] {
  const { palette } = useTheme();
  const column = widest(facts.map(({ label }) => label)) + 2;
  const isRoomy = width >= column + 10;
  return facts.map(({ id, label, value }) => {
    const isLetters = id === "found" || (id === "tried" && view.guesses.length > 0);
    return (
      <Text key={id}>
        <Text {...palette.muted}>{isRoomy ? pad(label, column) : `${label} `}</Text>
        <Text bold>{isLetters ? capitals(value, view.lang) : value}</Text>
        {id === "remaining" && width >= column + 4 + (view.allowed ?? 0) && <Gauge view={view} />}
      </Text>
    );
  });
}

/** The same as one block, whose lines begin under each other. */
export function Facts(props: FactsProps): ReactElement {
  return (
    <Box flexDirection="column">
      <FactLines {...props} />
    </Box>
  );
}

/** What the marks that are in use mean. It is one line even when there are none yet. */
export function Legend({ scene: { round, letterWidth } }: { readonly scene: Scene }): ReactElement {
  const { board, view } = round;
  const { palette, text } = useTheme();
  const tiles = board.shape === "grid" ? board.rows.flat() : board.tried;
  return (
    <Box flexWrap="wrap" columnGap={2} minHeight={1}>
      {Object.entries(text.play.marks).map(([mark, meaning]) => {
        const tile = tiles.find((each) => each.mark === mark);
        return (
          tile && (
            <Text key={mark}>
              <Tile letter={capital(tile.letter, view.lang)} mark={tile.mark} {...lineTile(letterWidth)} />
              <Text {...palette.muted}> {meaning}</Text>
            </Text>
          )
        );
      })}
    </Box>
  );
}

export function Bank({ view }: { readonly view: GameView<string> }): ReactElement | null {
  const { palette, text } = useTheme();
  const { isSmall } = useRoom();
  if (view.bank === undefined) return null;
  const width = widest(view.bank);
  return (
    <Box flexDirection="column" flexShrink={0} width="100%">
      {!isSmall && <Text {...palette.muted}>{text.play.bank}</Text>}
      <Box flexWrap="wrap" columnGap={isSmall ? 1 : 2}>
        {view.bank.map((word) => {
          const isSpent = view.guesses.includes(word) && word !== view.secret;
          return (
            <Text key={word} {...(isSpent ? palette.muted : palette.accent)}>
              {isSpent ? "-".repeat(width) : pad(capitals(word, view.lang), width)}
            </Text>
          );
        })}
      </Box>
    </Box>
  );
}

/** The rules, until the first guess. */
export function OpeningRules({ round: { view, outcome, rules } }: RoundProps): ReactElement[] {
  const { muted } = useTheme().palette;
  const isOpening = view.guesses.length === 0 && outcome === undefined;
  return (isOpening ? rules : []).map((rule) => (
    <Prose key={rule} {...muted}>
      {rule}
    </Prose>
  ));
}

/** After a daily puzzle, how the player's wins are spread. */
export function DailyChart({ round, width }: RoundProps & { readonly width: number }): ReactElement | undefined {
  const daily = round.outcome?.daily;
  if (!daily || !hasWins(daily.histogram)) return undefined;
  return <Bars title={daily.histogramTitle} bins={daily.histogram} width={Math.min(width, WIDEST_CHART)} />;
}

/** The end of a game. */
export function Result({ round }: RoundProps): ReactElement | null {
  const { view, outcome, sentence } = round;
  const { tones, accent } = useTheme().palette;
  const { isSmall } = useRoom();
  if (outcome === undefined) return null;
  const hasOwnList = squareBoardOf(round) !== undefined && outcome.words !== undefined;
  return (
    <Box flexDirection="column" rowGap={isSmall ? 0 : 1}>
      <Prose>
        <Text {...(view.status === "won" ? tones.good : tones.bad)}>{outcome.headline}</Text>
        {outcome.lines.map((line) => `\n${line}`).join("")}
      </Prose>
      {!hasOwnList && (
        <Prose>
          <Text {...accent}>{printable(outcome.written ?? outcome.secret)}</Text>
          {outcome.definition && `${isSmall ? " " : "\n"}${outcome.definition}`}
          {sentence && `\n${sentence}`}
        </Prose>
      )}
    </Box>
  );
}
