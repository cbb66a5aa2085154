import { type App, type PlayRequest, RULE_NAMES, RULES, type Snapshot, today, wantsHard } from "@wordgames/application";
import { gameNamed } from "@wordgames/core";
import { withMessages } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { useApp } from "../hooks/use-app.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { PlayAt, type PlayAtProps } from "../play/play-at.tsx";
import { addressOf, HOME, linkTo, type Route } from "../routes.ts";
import { loadPack, usePack } from "../words/load-pack.ts";

/** The address of a game. An address has no settings, so every link gets the one for hard mode from here. */
export function gameAddress(app: App, { game, daily, hard, ...choices }: PlayRequest): string {
  const values = { ...choices, day: daily === true ? undefined : daily, hard: wantsHard(app, gameNamed(game), hard) };
  return addressOf(daily ? "daily" : "play", game, values);
}

interface PackPlayProps extends Omit<PlayAtProps, "app"> {
  /** Where a shared result leads, in place of its code. */
  readonly sharedAddress?: string;
}

/** Plays the bundled words, with a result that can be shared as a link. */
export function PackPlay({ sharedAddress, ...props }: PackPlayProps): ComponentChildren {
  const { texts } = useSentences();
  const app = useApp(loadPack);
  const invitation = ({ code, evil }: { code: string; evil: boolean }): string[] => [
    evil ? texts.result.playEndedOn : texts.result.playSame,
    linkTo(sharedAddress ?? addressOf("puzzle", code)),
  ];
  const own = { sharing: { invitation }, refusals: { severalLetters: texts.play.severalLetters } };
  return <PlayAt app={{ ...app, messages: withMessages(own, app.messages) }} canShare {...props} />;
}

/** After midnight, today's puzzle has the address at which yesterday's is still shown, and a link to it would do nothing. */
export const unlessShown = (address: string, dated: string): string => (address === location.hash ? dated : address);

function nextAddress(app: App, request: PlayRequest): string {
  return unlessShown(gameAddress(app, request), gameAddress(app, { ...request, daily: today(app) }));
}

interface AfterPuzzleProps extends Pick<PlayRequest, "game" | "lang" | "hard" | "theme">, Pick<Snapshot, "next"> {
  /** For a daily puzzle, where to go when none is left. */
  readonly done?: string;
}

/** After a puzzle that is played once. Another game is hard if that one was, or if the setting says so. */
export function AfterPuzzle({ game, lang, hard, theme, next, done }: AfterPuzzleProps): ComponentChildren {
  const app = useApp();
  const another = gameAddress(app, { game, lang, theme, hard: hard || undefined });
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
export function requestOf({ subject, query }: Route, usualLang: string): PlayRequest {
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
