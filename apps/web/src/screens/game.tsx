import {
  type App,
  type PlayRequest,
  RULE_NAMES,
  RULES,
  readDailies,
  type Snapshot,
  today,
  wantsHard,
} from "@wordgames/application";
import { gameNamed } from "@wordgames/core";
import { withMessages } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { PlayAt, type PlayAtProps } from "../play/play-at.tsx";
import { addressOf, HOME, linkTo, type Route } from "../routes.ts";
import { loadPack, usePack } from "../words/load-pack.ts";

/** The address of a game. An address has no settings, so every link gets the one for hard mode from here. */
export function gameAddress(app: App, { game, daily, hard, ...choices }: PlayRequest): string {
  const values = { ...choices, day: daily === true ? undefined : daily, hard: wantsHard(app, gameNamed(game), hard) };
  return addressOf(daily ? "daily" : "play", game, values);
}

/** Plays the bundled words, with a result that can be shared as a link. */
export function PackPlay(props: Omit<PlayAtProps, "app">): ComponentChildren {
  const { texts } = useSentences();
  const app = useApp(loadPack);
  const invitation = ({ code, evil }: { code: string; evil: boolean }): string[] => [
    evil ? texts.result.playEndedOn : texts.result.playSame,
    linkTo(addressOf("puzzle", code)),
  ];
  const own = { sharing: { invitation }, refusals: { severalLetters: texts.play.severalLetters } };
  return <PlayAt app={{ ...app, messages: withMessages(own, app.messages) }} canShare {...props} />;
}

function nextAddress(app: App, request: PlayRequest): string {
  const address = gameAddress(app, request);
  // After midnight, today's puzzle has the address at which yesterday's is still shown, and a link to it would do nothing.
  return address === location.hash ? gameAddress(app, { ...request, daily: today(app) }) : address;
}

interface AfterPuzzleProps extends Pick<PlayRequest, "game" | "lang" | "hard">, Pick<Snapshot, "next"> {
  /** For a daily puzzle, where to go when none is left. */
  readonly done?: string;
}

/** After a puzzle that is played once. Another game is hard if that one was, or if the setting says so. */
export function AfterPuzzle({ game, lang, hard, next, done }: AfterPuzzleProps): ComponentChildren {
  const app = useApp();
  const another = gameAddress(app, { game, lang, hard: hard || undefined });
  return (
    <div className="buttons">
      {next && (
        <a className="button primary" href={next.request ? nextAddress(app, next.request) : (done ?? HOME)}>
          {next.label}
        </a>
      )}
      <a className={next || done ? "button" : "button primary"} href={another}>
        {useSentences().texts.result.playMore}
      </a>
    </div>
  );
}

/** A rule that is on or off is on if the address has it at all. */
function requestOf({ subject, query }: Route, usualLang: string): PlayRequest {
  const text = (name: string): string | undefined => query.get(name) ?? undefined;
  const rules = RULE_NAMES.map((name) => {
    if (RULES[name].numbers) return [name, query.has(name) ? Number(text(name)) : undefined];
    return [name, RULES[name].choices ? text(name) : query.has(name)];
  });
  return {
    game: subject,
    lang: text("lang") ?? usualLang,
    theme: text("theme"),
    level: text("level"),
    seed: text("seed"),
    twoPlayers: query.has("twoPlayers"),
    ...Object.fromEntries(rules),
  };
}

/** `#/play/tiles?hard=true&theme=farm` */
export function GameScreen(route: Route): ComponentChildren {
  const { game, ...choices } = requestOf(route, usePack().lang);
  const request = { game, ...choices, anyLength: choices.anyLength && choices.length === undefined };
  return <PackPlay request={request} place={addressOf("play", game, choices)} dealsOnReturn />;
}

/**
 * Today's date or, if this visit left an earlier day's puzzle half played, that day's. A reload keeps the visit. A result
 * that `isInView` stays too, since someone may be reading it.
 */
async function dayOfVisit(app: App, game: string, lang: string | undefined, isInView: boolean): Promise<string> {
  const shown: string = history.state?.day ?? today(app);
  const puzzles = shown === today(app) ? [] : (await readDailies(app, lang)).on(shown).puzzles;
  const stays = puzzles.some((each) => each.game === game && (each.status === "playing" || (isInView && each.isDone)));
  const day = stays ? shown : today(app);
  history.replaceState({ ...history.state, day }, "");
  return day;
}

/** `#/daily/tiles`, which is today's puzzle unless it has a `day`. A puzzle that is begun by midnight stays. */
export function DailyScreen(route: Route): ComponentChildren {
  const app = useApp(loadPack);
  const [openedOn, date] = [useState(today(app))[0], useToday()];
  const { game, lang, hard } = requestOf(route, usePack().lang);
  const asked = route.query.get("day");
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new date can change the day, and settings cannot
  const day = useLoaded(useCallback(async () => asked ?? dayOfVisit(app, game, lang, date !== openedOn), [date]));
  if (day === undefined) return <Loading />;
  const done = asked !== null && asked < today(app) ? addressOf("archive", day) : HOME;
  return (
    <PackPlay
      key={day}
      request={{ game, lang, hard, daily: day }}
      place={addressOf("daily", game, { lang, day })}
      back={done}
      renderNext={({ next }) => <AfterPuzzle {...{ game, lang, hard, next, done }} />}
    />
  );
}
