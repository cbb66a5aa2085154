import type { InkTexts } from "@wordgames/languages/en/texts/ink-ui";
import { pad, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Bars } from "../components/bars.tsx";
import { CALENDAR_WIDTH, Calendar, monthName } from "../components/calendar.tsx";
import { Choices } from "../components/choices.tsx";
import type { KeyHint } from "../components/key-hints.tsx";
import { Messages } from "../components/messages.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { type StatsPage, useStats } from "../hooks/use-stats.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { RouteTo } from "../routes.ts";
import { chartSentence } from "../speech/sentences.ts";

const CHART_WIDTH = { small: 36, medium: 36, large: 64 } as const;

function sentencesOf(page: StatsPage, { stats }: InkTexts, locale: string): string[] {
  const { player, tabs, tab, figures, chart, missed, month, played } = page;
  const days = Array.from(played, ([day, isDaily]) => (isDaily ? stats.dayWithDaily(day) : String(day)));
  return [
    [stats.heading(player, tabs[tab] ?? ""), ...figures.map(({ label, value }) => `${label}: ${value}.`)].join(" "),
    chartSentence(chart.title, chart.bins),
    missed ? `${missed.label}: ${missed.value}.` : "",
    stats.daysPlayed(monthName(month, locale), days),
  ];
}

function StatsBody({ page, today }: { readonly page: StatsPage; readonly today: Date }): ReactElement {
  const { palette } = useTheme();
  const { size, isSmall, scrollWidth } = useRoom();
  const { tabs, tab, figures, chart, missed, month, played } = page;
  const labelWidth = widest(figures.map(({ label }) => label)) + 2;
  return (
    <>
      <Choices labels={tabs} chosen={tab} style={palette.selected} width={scrollWidth} />
      <Box flexDirection={isSmall ? "column" : "row"} columnGap={4} rowGap={1} marginTop={isSmall ? 0 : 1}>
        {/* As tall as the fullest tab, so that nothing moves from one to the next. */}
        <Box flexDirection="column" width={CHART_WIDTH[size]} minHeight={isSmall ? 0 : 17}>
          <Box flexDirection="column" minHeight={isSmall ? 0 : 7} marginBottom={1}>
            {figures.map(({ label, value }) => (
              <Text key={label}>
                <Text {...palette.muted}>{pad(label, labelWidth)}</Text>
                <Text bold>{value}</Text>
              </Text>
            ))}
          </Box>
          <Bars {...chart} width={CHART_WIDTH[size]} />
        </Box>
        <Box flexDirection="column" width={CALENDAR_WIDTH} rowGap={1}>
          <Calendar month={month} today={today} played={played} />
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

export function StatsScreen(route: RouteTo<"stats">): ReactElement {
  const { text, shared } = useTheme();
  const back = useBack();
  const page = useStats(route);
  const { today, nothing, problems } = route;
  const hints: KeyHint[] = [];
  if (page) hints.push([text.keys.leftRight, text.does.game], ["-+", text.does.month]);
  if (page?.hasOtherPlayers) hints.push(["p", text.does.nextPlayer]);
  const lines = [...(page ? sentencesOf(page, text, shared.locale) : [nothing]), ...problems];
  return (
    <ScrollScreen title={text.stats.title} aside={page?.player} hints={[...hints, back]} speech={{ lines }}>
      <Box flexDirection="column" alignItems="center">
        {page ? <StatsBody page={page} today={today} /> : <Text>{nothing}</Text>}
        <Messages messages={warnings(problems)} />
      </Box>
    </ScrollScreen>
  );
}
