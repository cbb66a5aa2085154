import { type App, type Dailies, headingOf, playerOf } from "@wordgames/application";
import { addDays } from "@wordgames/core/daily";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { addressOf, parseRoute } from "../routes.ts";
import { PuzzleCard, type PuzzleCardProps } from "./day-puzzles.tsx";

/** A list that has not been played for this long leaves the home screen. */
const DAYS_SHOWN = 14;

function withoutDay(place: string): string {
  const { screen, subject, query } = parseRoute(place);
  return addressOf(screen, subject, { ...Object.fromEntries(query), day: undefined });
}

async function findCards(app: App, { games, today }: Dailies): Promise<PuzzleCardProps[]> {
  const since = addDays(today, -DAYS_SHOWN);
  const recent = games.filter(({ dailyList, day }) => dailyList !== undefined && day >= since);
  if (recent.length === 0) return [];
  const placeOf = new Map(Array.from(await app.store.places(playerOf(app)), ([place, id]) => [id, place]));
  // The games are in the order of play, so the card of a list that has been edited leads to its latest words.
  const cards = new Map<string, PuzzleCardProps>();
  for (const { id, game, daily, dailyList, status: ending } of recent) {
    const [place, label] = [placeOf.get(id), headingOf(app, game, { dailyList })];
    if (place === undefined || (daily !== today && (cards.get(label)?.status ?? "new") !== "new")) continue;
    const status = daily === today ? ending : "new";
    cards.set(label, { game, status, label, summary: app.messages.menu.dailyStatus[status], href: withoutDay(place) });
  }
  return [...cards.values()];
}

/** Today's puzzle of each theme and class list whose daily puzzles the player has lately played. */
export function ListPuzzles({ dailies }: { readonly dailies: Dailies }): ComponentChildren {
  const app = useApp();
  const cards = useLoaded(useCallback(() => findCards(app, dailies), [app, dailies])) ?? [];
  if (cards.length === 0) return null;
  return (
    <ul className="dailies">
      {cards.map((card) => (
        <PuzzleCard key={card.label} {...card} />
      ))}
    </ul>
  );
}
