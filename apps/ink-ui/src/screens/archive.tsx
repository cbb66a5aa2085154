import { type Dailies, type DailyPuzzle, formatDay } from "@wordgames/application";
import { inArchive, isInArchive, monthOf } from "@wordgames/application/archive";
import { addDays } from "@wordgames/core/daily";
import { pad, STATUS_SIGNS } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Prose } from "../components/prose.tsx";
import { Screen } from "../components/screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { useNeeded } from "../hooks/use-loaded.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { findDailies } from "./day.tsx";

const DAYS_MOVED: Readonly<Partial<Record<Key["name"], number>>> = { left: -1, right: 1, up: -7, down: 7 };
const MOST_WEEKS = 6;

function Signs({ puzzles }: { readonly puzzles: readonly DailyPuzzle[] }): ReactElement[] {
  const { tones, muted } = useTheme().palette;
  const styles = { won: tones.good, lost: tones.bad, quit: tones.bad, playing: tones.warning, new: muted };
  return puzzles.map(({ game, status }) => (
    <Text key={game} {...styles[status]}>
      {STATUS_SIGNS[status]}
    </Text>
  ));
}

interface CellProps {
  readonly day: string;
  readonly dailies: Dailies;
  readonly isSelected: boolean;
}

/** A date with a sign for each puzzle. A small window has room only for how many are done. */
function Cell({ day, dailies, isSelected }: CellProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const { isSmall } = useRoom();
  const number = String(Number(day.slice(8))).padStart(2);
  if (!isInArchive(day, dailies)) return <Text {...palette.faint}> {number}</Text>;
  const { puzzles } = dailies.on(day);
  const done = puzzles.filter(({ isDone }) => isDone).length;
  return (
    <Text>
      <Text {...palette.accent}>{isSelected ? glyphs.pointer : " "}</Text>
      <Text {...(isSelected ? palette.selected : { bold: true })}>{number}</Text>
      {isSmall ? (
        <Text {...palette.tones.good}>{done > 0 && `:${done}`}</Text>
      ) : (
        [" ", <Signs key="signs" puzzles={puzzles} />]
      )}
    </Text>
  );
}

function Archive({ dailies }: { readonly dailies: Dailies }): ReactElement {
  const { palette, text, shared } = useTheme();
  const { isSmall, width } = useRoom();
  const { chosen, navigate } = useNavigation();
  const back = useBack();
  const day = inArchive(chosen ?? dailies.today, dailies);
  const month = monthOf(day, dailies, shared.locale);
  useKeys((key) => {
    const days = DAYS_MOVED[key.name];
    const isEarlier = key.name === "page-up" || letterOf(key) === "-";
    const isLater = key.name === "page-down" || ["+", "="].includes(letterOf(key));
    const to = days ? addDays(day, days) : isEarlier ? month.earlier : isLater && month.later;
    if (to) navigate({ type: "choose", id: inArchive(to, dailies) });
    if (key.name === "enter") navigate({ type: "open", route: { screen: "day", day } });
  });

  const { puzzles, progress } = dailies.on(day);
  const date = formatDay(day, shared.locale);
  const results = puzzles.map(({ label, summary }) => `${label}: ${summary}`);
  const cellWidth = isSmall ? 5 : puzzles.length + 6;
  const arrows = `${text.keys.leftRight} ${text.keys.upDown}`;
  return (
    <Screen
      title={dailies.withLanguage(shared.menu.archive.label)}
      aside={month.name}
      hints={[[arrows, text.does.day], ["-+", text.does.month], [text.keys.enter, text.does.choose], back]}
      speech={{ lines: [`${date}: ${progress}. ${results.join(". ")}.`] }}
    >
      <Box flexDirection="column" flexShrink={0} minHeight={isSmall ? 0 : MOST_WEEKS + 1}>
        <Text {...palette.muted}>{month.weekdays.map((name) => pad(` ${name.slice(0, 3)}`, cellWidth)).join("")}</Text>
        {month.weeks.map((week) => (
          <Box key={week.join()}>
            {week.map((each, at) => (
              <Box key={month.weekdays[at]} width={cellWidth}>
                {each && <Cell day={each} dailies={dailies} isSelected={each === day} />}
              </Box>
            ))}
          </Box>
        ))}
      </Box>
      {isSmall ? (
        <Text>
          {formatDay(day, shared.locale, "inYear")} <Signs puzzles={puzzles} /> {progress}
        </Text>
      ) : (
        <Box flexDirection="column" marginTop={1} width={Math.min(width, 7 * cellWidth)} paddingLeft={1}>
          <Text {...palette.accent}>{date}</Text>
          {puzzles.map((puzzle, at) => (
            <Text key={puzzle.game}>
              <Signs puzzles={[puzzle]} /> {results[at]}
            </Text>
          ))}
          <Box marginTop={1}>
            <Prose {...palette.muted}>{shared.daily.outsideStreak}</Prose>
          </Box>
        </Box>
      )}
    </Screen>
  );
}

/** A calendar of the daily puzzles. Enter opens a day's. */
export function ArchiveScreen(): ReactElement | undefined {
  const dailies = useNeeded(findDailies);
  return dailies && <Archive dailies={dailies} />;
}
