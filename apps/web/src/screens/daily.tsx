import { type App, isOfList, type PlayRequest, playerOf, today } from "@wordgames/application";
import { isBegun } from "@wordgames/core/records";
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useToday } from "../hooks/use-today.ts";
import type { PlayAtProps } from "../play/play-at.tsx";
import { addressOf, HOME, type Route } from "../routes.ts";
import { usePack } from "../words/load-pack.ts";
import { AfterPuzzle, PackPlay, requestOf } from "./game.tsx";

interface DailyPlayProps extends Omit<PlayAtProps, "app" | "place"> {
  /** The date that the address asks for. Without one, the puzzle is today's. */
  readonly asked: string | null;
  readonly addressOn: (day: string) => string;
}

/**
 * Today's date or, if this visit left an earlier day's puzzle half played, that day's. A reload keeps the visit. A result
 * that `isInView` stays too, since someone may be reading it.
 */
async function dayOfVisit(app: App, addressOn: DailyPlayProps["addressOn"], isInView: boolean): Promise<string> {
  const shown: string = history.state?.day ?? today(app);
  const id = shown === today(app) ? undefined : await app.store.gameAt(playerOf(app), addressOn(shown));
  const record = id === undefined ? undefined : await app.store.get(playerOf(app), id);
  const day = record && isBegun(record) && (isInView || !record.result) ? shown : today(app);
  history.replaceState({ ...history.state, day }, "");
  return day;
}

/** A day's puzzle. One that is begun by midnight stays. */
export function DailyPlay({ request, asked, addressOn, ...props }: DailyPlayProps): ComponentChildren {
  const app = useApp();
  const [openedOn, date] = [useState(today(app))[0], useToday()];
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new date can change the day, and settings cannot
  const day = useLoaded(useCallback(async () => asked ?? dayOfVisit(app, addressOn, date !== openedOn), [date]));
  if (day === undefined) return <Loading />;
  const place = addressOn(day);
  // A code cannot tell a friend's browser which list's puzzle it is.
  const sharedAddress = isOfList(request) ? place : undefined;
  return (
    <PackPlay key={day} request={{ ...request, daily: day }} place={place} sharedAddress={sharedAddress} {...props} />
  );
}

/** `#/daily/tiles`, which may have a `day`, or a `theme` to draw the puzzle from. */
export function DailyScreen(route: Route): ComponentChildren {
  const app = useApp();
  const { game, lang, hard, theme, ...rules } = requestOf(route, usePack().lang);
  // The usual puzzle comes with its own rules.
  const choices: Omit<PlayRequest, "game"> =
    theme === undefined ? { lang } : { ...rules, anyLength: rules.anyLength || undefined, lang, theme };
  const asked = route.query.get("day");
  const done = theme === undefined && asked !== null && asked < today(app) ? addressOf("archive", asked) : HOME;
  return (
    <DailyPlay
      request={{ ...choices, game, hard }}
      asked={asked}
      addressOn={(day) => addressOf("daily", game, { ...choices, day })}
      back={done}
      renderNext={({ next }) => <AfterPuzzle {...{ game, lang, hard, theme, next, done }} />}
    />
  );
}
