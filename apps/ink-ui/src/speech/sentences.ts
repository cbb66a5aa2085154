import type { Page } from "@wordgames/core";
import { MISSED_WORDS_LABEL, missedWordsText, statisticsFigures } from "@wordgames/core/internal";
import { hasDaily, monthName } from "../drawing/charts.ts";
import { labelled } from "../layout/page.ts";
import { chartOf } from "../layout/stats.ts";
import type { App, Screen } from "../state/app.ts";
import { keysOf } from "../state/hints.ts";
import type { Play } from "../state/play.ts";
import type { Stats } from "../state/stats.ts";

function pageLines({ title, table = [], lines }: Page): string[] {
  const [headings = [], ...rows] = table;
  return [title, ...rows.map((row) => labelled(headings, row)), ...lines];
}

function playLines({ snapshot, overlay, messages, scene }: Play): string[] {
  if (overlay?.page !== undefined) return [...pageLines(overlay.page), overlay.status];
  const { title, round, prompt } = snapshot;
  const said = messages.map(({ text }) => text);
  if (round === undefined) return [title, ...said, prompt];
  const { outcome, rules, spoken, view } = round;
  if (outcome === undefined) return [title, ...(view.guesses.length === 0 ? rules : []), ...said, spoken, prompt];
  const { headline, reveal, definition = "", lines } = outcome;
  return [title, spoken, headline, reveal, definition, ...lines, ...said, scene?.prompt ?? ""];
}

function statsLines({ shown, tabs, tab, month, nothing, problems }: Stats): string[] {
  const chosen = tabs[tab];
  if (shown === undefined || chosen === undefined) return [nothing, ...problems];
  const { statistics, player } = shown;
  const tally = chosen.game === undefined ? statistics.total : statistics.games[chosen.game];
  const { title, bins } = chartOf(statistics, chosen);
  const days = statistics.days
    .filter(({ day }) => day.startsWith(month.slice(0, 8)))
    .map((played) => Number(played.day.slice(8)) + (hasDaily(played) ? " with a daily puzzle" : ""));
  const figures = statisticsFigures(tally).map(({ label, value }) => `${label}: ${value}.`);
  return [
    `Statistics for ${player}, ${chosen.label}. ${figures.join(" ")}`,
    `${title}: ${bins.map(({ label, count }) => `${label}: ${count}`).join(", ")}.`,
    tally.missed.length > 0 ? `${MISSED_WORDS_LABEL}: ${missedWordsText(tally.missed)}.` : "",
    `Days played in ${monthName(month)}: ${days.join(", ") || "none"}.`,
    ...problems,
  ];
}

function bodyLines(screen: Screen): string[] {
  switch (screen.kind) {
    case "play":
      return playLines(screen);
    case "picker": {
      const { title = "Word games", items, selected } = screen;
      return [title, `${items[selected]?.label}, ${selected + 1} of ${items.length}. ${items[selected]?.summary}`];
    }
    case "setup": {
      const answer = screen.state.answers[screen.selected];
      return [screen.entry.label, `${answer?.question.label}: ${answer?.choice.label}. ${answer?.choice.summary}`];
    }
    case "naming":
      return [...screen.messages.map(({ text }) => text), screen.prompt];
    case "reader":
      return pageLines(screen.page);
    case "stats":
      return statsLines(screen);
  }
}

/** A screen as lines to read out. */
export function sentencesOf(screen: Screen, app: App): string[] {
  const keys = keysOf(screen, app).map(({ key, label }) => `${key} ${label}`);
  const lines = [...app.messages.map(({ text }) => text), ...bodyLines(screen), `Keys: ${keys.join(", ")}.`];
  return lines.filter((line) => line !== "");
}
