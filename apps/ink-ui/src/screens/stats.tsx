import type { InkTexts } from "@wordgames/languages/en/texts/ink-ui";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Bars } from "../components/bars.tsx";
import { CALENDAR_WIDTH, Calendar, monthName } from "../components/calendar.tsx";
import { Choices } from "../components/choices.tsx";
import type { KeyHint } from "../components/key-hints.tsx";
import { Messages } from "../components/messages.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { SCROLL_BAR_WIDTH } from "../components/scroll-view.tsx";
import { useBack } from "../hooks/use-back.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { type Stats, type StatsPage, useStats } from "../hooks/use-stats.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { padded, widest } from "../letters.ts";
import type { StatsSubject } from "../routes.ts";
import { chartSentence } from "../speech/sentences.ts";

const CHART_WIDTH = { small: 36, medium: 36, large: 64 } as const;

function sentencesOf({ player, tabs, tab, month }: Stats, page: StatsPage, { stats, locale }: InkTexts): string[] {
  const { figures, chart, missed, played } = page;
  const days = Array.from(played, ([day, isDaily]) => (isDaily ? stats.dayWithDaily(day) : String(day)));
  return [
    [stats.heading(player, tabs[tab] ?? ""), ...figures.map(({ label, value }) => `${label}: ${value}.`)].join(" "),
    chartSentence(chart.title, chart.bins),
    missed ? `${missed.label}: ${missed.value}.` : "",
    stats.daysPlayed(monthName(month, locale), days),
  ];
}

function StatsBody({ stats, page }: { readonly stats: Stats; readonly page: StatsPage }): ReactElement {
  const { palette } = useTheme();
  const { size, width } = useRoom();
  const { figures, chart, missed, played } = page;
  const isSmall = size === "small";
  const labelWidth = widest(figures.map(({ label }) => label)) + 2;
  return (
    <>
      <Choices labels={stats.tabs} chosen={stats.tab} style={palette.selected} width={width - SCROLL_BAR_WIDTH} />
      <Box flexDirection={isSmall ? "column" : "row"} columnGap={4} rowGap={1} marginTop={isSmall ? 0 : 1}>
        {/* As tall as the fullest tab, so that nothing moves from one to the next. */}
        <Box flexDirection="column" width={CHART_WIDTH[size]} minHeight={isSmall ? 0 : 17}>
          <Box flexDirection="column" minHeight={isSmall ? 0 : 7} marginBottom={1}>
            {figures.map(({ label, value }) => (
              <Text key={label}>
                <Text {...palette.muted}>{padded(label, labelWidth)}</Text>
                <Text bold>{value}</Text>
              </Text>
            ))}
          </Box>
          <Bars {...chart} width={CHART_WIDTH[size]} />
        </Box>
        <Box flexDirection="column" width={CALENDAR_WIDTH} rowGap={1}>
          <Calendar month={stats.month} today={stats.today} played={played} />
          {missed && (
            <Text>
              <Text {...palette.accent}>{missed.label}</Text>
              {`\n${missed.value}`}
            </Text>
          )}
        </Box>
      </Box>
    </>
  );
}

export function StatsScreen(subject: StatsSubject): ReactElement {
  const { glyphs, text } = useTheme();
  const back = useBack();
  const stats = useStats(subject);
  const { page, nothing, problems } = stats;
  const { keys, does } = text;
  const hints: KeyHint[] = page
    ? [
        [glyphs.leftRight ?? keys.leftRight, does.game],
        ["-+", does.month],
      ]
    : [];
  if (stats.hasOtherPlayers) hints.push(["p", does.nextPlayer]);
  const lines = [...(page ? sentencesOf(stats, page, text) : [nothing]), ...problems];
  return (
    <ScrollScreen title={text.stats.title} aside={stats.player} hints={[...hints, back]} speech={{ lines }}>
      <Box flexDirection="column" alignItems="center">
        {page ? <StatsBody stats={stats} page={page} /> : <Text>{nothing}</Text>}
        <Messages messages={warnings(problems)} />
      </Box>
    </ScrollScreen>
  );
}
