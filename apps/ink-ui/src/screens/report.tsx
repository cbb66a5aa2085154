import { type ClassReport, misspellingsText, type ResultCounts, type WordResult } from "@wordgames/core/report";
import type { LoadedReport } from "@wordgames/node/report";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Clipped } from "../components/clipped.tsx";
import { Messages } from "../components/messages.tsx";
import { NoticeScreen } from "../components/notice-screen.tsx";
import { Prose } from "../components/prose.tsx";
import { Screen } from "../components/screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { firstInView, moved, scrolled } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import { padded, shortened, widest } from "../letters.ts";
import type { Theme } from "../theme/theme.ts";

type Cell = WordResult | "unplayed";

const SIGNS: Readonly<Record<Cell, string>> = { right: "+", helped: "~", missed: "X", unplayed: "." };
const RESULTS = ["right", "helped", "missed"] as const;
const [CELL_WIDTH, TOTAL_WIDTH] = [3, 4];
/** For each size of window: the widest name, and the lines that the table leaves for the text around it. */
const SPACING = {
  small: { name: 10, spare: 4 },
  medium: { name: 18, spare: 7 },
  large: { name: 24, spare: 9 },
} as const;

const totalsOf = (counts: ResultCounts): string =>
  RESULTS.map((result) => String(counts[result]).padStart(TOTAL_WIDTH)).join("");

function countsText(counts: ResultCounts, { messages }: Theme): string {
  return RESULTS.map((result) => `${counts[result]} ${messages.report.results[result]}`).join(", ");
}

interface GridProps extends Pick<ClassReport, "players" | "words"> {
  readonly selected: number;
  readonly nameWidth: number;
}

/** The pupils given, by as many words as fit around the selected one. A word is headed by its number. */
function ClassGrid({ players, words, selected, nameWidth }: GridProps): ReactElement {
  const { palette, glyphs, messages } = useTheme();
  const { size, width } = useRoom();
  const hasTotals = size !== "small";
  const cellWidth = Math.max(CELL_WIDTH, String(words.length).length + 1);
  const fitting = Math.floor((width - nameWidth - (hasTotals ? RESULTS.length * TOTAL_WIDTH : 0)) / cellWidth);
  const first = firstInView(selected, words.length, fitting);
  const styles = {
    right: palette.tones.good,
    helped: palette.accent,
    missed: palette.tones.bad,
    unplayed: palette.faint,
  };
  return (
    <Box flexShrink={0}>
      <Box flexDirection="column">
        <Text {...palette.muted}>{padded(messages.report.pupil, nameWidth)}</Text>
        <Text>{players.map(({ player }) => shortened(player, nameWidth, glyphs.ellipsis)).join("\n")}</Text>
      </Box>
      {words.slice(first, first + fitting).map(({ word }, at) => (
        <Box key={word} flexDirection="column" alignItems="flex-end" width={cellWidth}>
          <Text {...(first + at === selected ? palette.selected : palette.muted)}>{first + at + 1}</Text>
          {players.map(({ player, results }) => {
            const cell = results.get(word) ?? "unplayed";
            return (
              <Text key={player} {...styles[cell]}>
                {SIGNS[cell]}
              </Text>
            );
          })}
        </Box>
      ))}
      {hasTotals && (
        <Box flexDirection="column">
          <Text {...palette.muted}>{RESULTS.map((result) => SIGNS[result].padStart(TOTAL_WIDTH)).join("")}</Text>
          <Text>{players.map(({ counts }) => totalsOf(counts)).join("\n")}</Text>
        </Box>
      )}
    </Box>
  );
}

/** Only the rows in view are drawn, since a school has hundreds. */
function PupilsByWords({ report, notes }: LoadedReport): ReactElement | null {
  const theme = useTheme();
  const { palette, glyphs, text, spoken } = theme;
  const says = theme.messages.report;
  const { size, height } = useRoom();
  const back = useBack();
  const { players, words, lists, days } = report;
  const rows = spoken ? 1 : height - SPACING[size].spare;
  const lastTop = Math.max(0, players.length - rows);
  const [place, move] = useState({ top: 0, selected: 0 });
  const top = Math.min(place.top, lastTop);
  useKeys((key) =>
    move({
      top: scrolled(top, lastTop, rows, key) ?? top,
      selected: moved(place.selected, words.length, key, "left", "right"),
    }),
  );

  const word = words[place.selected];
  if (word === undefined) return null;
  const shown = players.slice(top, top + rows);
  const scope = says.scope(players.length, words.length, lists, days);
  const misspelled = word.misspellings.length > 0 ? ` ${says.misspellings}: ${misspellingsText(word)}` : "";
  const about = `${countsText(word.counts, theme)}.${misspelled}`;
  const pupils = shown.map(
    ({ player, counts, results }) =>
      `${player}: ${word.written} ${says.results[results.get(word.word) ?? "unplayed"]}. ${countsText(counts, theme)}.`,
  );
  const nameWidth = Math.min(SPACING[size].name, widest([says.pupil, ...players.map(({ player }) => player)]));
  return (
    <Screen
      title={says.title}
      aside={lastTop > 0 ? text.range(top + 1, top + shown.length, players.length) : ""}
      hints={[
        [glyphs.leftRight ?? text.keys.leftRight, text.does.word],
        [glyphs.upDown ?? text.keys.upDown, text.does.scroll],
        back,
      ]}
      speech={{ lines: [scope, ...notes, `${word.written}: ${about}`, ...pupils] }}
    >
      {size !== "small" && (
        <Clipped alignItems="center">
          <Messages messages={warnings(notes)} />
          <Prose {...palette.muted}>{scope}</Prose>
          <Prose {...palette.muted}>
            {(Object.keys(SIGNS) as Cell[]).map((cell) => `${SIGNS[cell]} ${says.results[cell]}`).join("   ")}
          </Prose>
          <Box height={1} />
        </Clipped>
      )}
      <ClassGrid players={shown} words={words} selected={place.selected} nameWidth={nameWidth} />
      <Clipped minHeight={size === "small" ? 2 : 3} alignItems="center">
        {size !== "small" && <Box height={1} />}
        <Prose>
          <Text {...palette.accent}>{`${place.selected + 1} ${word.written}`}</Text>: {about}
        </Prose>
      </Clipped>
    </Screen>
  );
}

export function ReportScreen(loaded: LoadedReport): ReactElement {
  const { title, nothing } = useTheme().messages.report;
  return loaded.report.days ? (
    <PupilsByWords {...loaded} />
  ) : (
    <NoticeScreen title={title} notice={nothing} notes={loaded.notes} />
  );
}
