import {
  GAMES,
  type HistogramBin,
  histogramTitle,
  MISSED_WORDS_LABEL,
  missedWordsText,
  type Statistics,
  statisticsFigures,
} from "@wordgames/core/internal";
import { drawBars, drawCalendar } from "../drawing/charts.ts";
import { beside, centred, type Drawing, flowed, padLine, padText, span, stacked, wrapped } from "../drawing/drawing.ts";
import type { Look } from "../look/look.ts";
import type { Stats, StatsTab } from "../state/stats.ts";
import { atLeast, drawMessages } from "./notices.ts";

const COLUMN_WIDTH = 36;
const COLUMN_GAP = 6;
const CALENDAR_WIDTH = 28;

export function chartOf({ games }: Statistics, { game }: StatsTab): { title: string; bins: readonly HistogramBin[] } {
  if (game !== undefined) return { title: histogramTitle(game), bins: games[game].histogram };
  const bins = Object.values(GAMES).map(({ name, title }) => ({ label: title, count: games[name].played }));
  return { title: "Games played", bins };
}

function drawTabs({ tabs, tab }: Stats, width: number, { glyphs, palette }: Look): Drawing {
  const chosen = [span(`${glyphs.previous} ${tabs[tab]?.label} ${glyphs.next}`, palette.selected)];
  const items = tabs.map(({ label }, at) => (at === tab ? chosen : [span(`  ${label}  `, palette.muted)]));
  const all = flowed(items, width, 0);
  return all.length === 1 ? all : [chosen];
}

export function drawStats(stats: Stats, width: number, look: Look): Drawing {
  const { accent, muted } = look.palette;
  const warnings = stats.problems.map((text) => ({ tone: "warning", text }) as const);
  const problems = drawMessages(warnings, width, look);
  const tab = stats.tabs[stats.tab];
  if (stats.shown === undefined || tab === undefined) return stacked([wrapped(stats.nothing, width), problems], 1);

  const { statistics } = stats.shown;
  const tally = tab.game === undefined ? statistics.total : statistics.games[tab.game];
  const figures = statisticsFigures(tally).map(({ label, value }) => [
    span(padText(label, 16), muted),
    span(value, { bold: true }),
  ]);
  const { title, bins } = chartOf(statistics, tab);
  const chart = [[span(title, accent)], ...drawBars(bins, COLUMN_WIDTH, look)];
  const calendar = drawCalendar(stats.month, stats.today, statistics.days, look);
  const words = wrapped(missedWordsText(tally.missed), CALENDAR_WIDTH);
  const missed = tally.missed.length > 0 ? [[span(MISSED_WORDS_LABEL, accent)], ...words] : [];
  const tabs = drawTabs(stats, width, look);
  const wide = COLUMN_WIDTH + COLUMN_GAP + CALENDAR_WIDTH;
  if (width < wide) return stacked([[...tabs, ...figures], chart, missed, calendar, problems], 1);

  // As tall as the fullest tab, so that nothing moves from one to the next.
  const left = stacked([atLeast(7, figures), atLeast(9, chart)], 1).map((line) => padLine(line, COLUMN_WIDTH));
  return stacked([centred(tabs, wide), beside([left, stacked([calendar, missed], 1)], COLUMN_GAP), problems], 1);
}
