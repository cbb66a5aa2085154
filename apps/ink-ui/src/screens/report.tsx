import type { LoadedReport } from "@wordgames/application/classroom";
import { type ClassReport, misspellingsText } from "@wordgames/core/report";
import { widest } from "@wordgames/node";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { ClassGrid, countsText, legendText } from "../components/class-grid.tsx";
import { Clipped } from "../components/clipped.tsx";
import { Messages } from "../components/messages.tsx";
import { NoticeScreen } from "../components/notice-screen.tsx";
import { Prose } from "../components/prose.tsx";
import { Screen } from "../components/screen.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { moved, scrolled } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import type { Theme } from "../theme/theme.ts";

/** The first pupil in view, the chosen word, and whether Tab's page covers them. */
interface Place {
  readonly top: number;
  readonly selected: number;
  readonly showsDetails?: boolean;
}

/** For each size of window: the widest name, and the lines that the table leaves for the text around it. */
const SPACING = {
  small: { name: 10, spare: 4 },
  medium: { name: 18, spare: 7 },
  large: { name: 24, spare: 9 },
} as const;

const MOST_NOTE_ROWS = 4;

function aboutWord(word: ClassReport["words"][number], theme: Theme): string {
  const { misspellings } = theme.messages.report;
  const misspelled = word.misspellings.length > 0 ? ` ${misspellings}: ${misspellingsText(word)}` : "";
  return `${countsText(word.counts, theme)}.${misspelled}`;
}

/** All that the grid may have no room for: the notes, the signs, and every word's misspellings. */
function ReportDetails({ report, notes, onClose }: LoadedReport & { readonly onClose: () => void }): ReactElement {
  const theme = useTheme();
  const { palette, text, messages } = theme;
  const { players, words, lists, days } = report;
  const { scrollWidth } = useRoom();
  useKeys(({ name }) => {
    if (name === "escape" || name === "tab") onClose();
  });
  const scope = messages.report.scope(players.length, words.length, lists, days);
  const lines = words.map((word, at) => `${at + 1} ${word.written}: ${aboutWord(word, theme)}`);
  return (
    <ScrollScreen title={messages.report.title} hints={[[text.keys.escape, text.does.back]]} speech={{ lines }}>
      <Box flexDirection="column" width={scrollWidth}>
        <Messages messages={warnings(notes)} />
        <Prose {...palette.muted}>{`${scope}\n${legendText(theme)}\n`}</Prose>
        <Prose>{lines.join("\n")}</Prose>
      </Box>
    </ScrollScreen>
  );
}

interface PupilsByWordsProps extends LoadedReport {
  readonly place: Place;
  readonly move: (place: Place) => void;
}

/** Only the rows in view are drawn, since a school has hundreds. */
function PupilsByWords({ report, notes, place, move }: PupilsByWordsProps): ReactElement | null {
  const theme = useTheme();
  const { palette, text, spoken } = theme;
  const [says, { keys, does }] = [theme.messages.report, text];
  const { size, isSmall, height } = useRoom();
  const back = useBack();
  const { players, words, lists, days } = report;
  const noteRows = isSmall ? 0 : Math.min(MOST_NOTE_ROWS, 2 * notes.length);
  const rows = spoken ? 1 : height - SPACING[size].spare - noteRows;
  const lastTop = Math.max(0, players.length - rows);
  const top = Math.min(place.top, lastTop);
  useKeys((key) =>
    move({
      top: scrolled(top, lastTop, rows, key) ?? top,
      selected: moved(place.selected, words.length, key, "left", "right"),
      showsDetails: key.name === "tab",
    }),
  );

  const word = words[place.selected];
  if (word === undefined) return null;
  const shown = players.slice(top, top + rows);
  const scope = says.scope(players.length, words.length, lists, days);
  const about = aboutWord(word, theme);
  const pupils = shown.map(
    ({ player, counts, results }) =>
      `${player}: ${word.written} ${says.results[results.get(word.word) ?? "unplayed"]}. ${countsText(counts, theme)}.`,
  );
  const nameWidth = Math.min(SPACING[size].name, widest([says.pupil, ...players.map(({ player }) => player)]));
  return (
    <Screen
      title={says.title}
      aside={lastTop > 0 ? text.range(top + 1, top + shown.length, players.length) : ""}
      hints={[[keys.leftRight, does.word], [keys.upDown, does.scroll], back, [keys.tab, does.more]]}
      speech={{ lines: [scope, ...notes, `${word.written}: ${about}`, ...pupils] }}
    >
      {!isSmall && (
        <Clipped alignItems="center">
          <Messages messages={warnings(notes)} />
          <Prose {...palette.muted}>{scope}</Prose>
          <Prose {...palette.muted}>{legendText(theme)}</Prose>
          <Box height={1} />
        </Clipped>
      )}
      <ClassGrid players={shown} words={words} selected={place.selected} nameWidth={nameWidth} />
      <Clipped minHeight={isSmall ? 2 : 3} alignItems="center">
        {!isSmall && <Box height={1} />}
        <Prose>
          <Text {...palette.accent}>{`${place.selected + 1} ${word.written}`}</Text>: {about}
        </Prose>
      </Clipped>
    </Screen>
  );
}

export function ReportScreen(loaded: LoadedReport): ReactElement {
  const { title, nothing } = useTheme().messages.report;
  const [place, move] = useState<Place>({ top: 0, selected: 0 });
  if (!loaded.report.days) return <NoticeScreen title={title} notice={nothing} notes={loaded.notes} />;
  return place.showsDetails ? (
    <ReportDetails {...loaded} onClose={() => move({ ...place, showsDetails: false })} />
  ) : (
    <PupilsByWords {...loaded} place={place} move={move} />
  );
}
