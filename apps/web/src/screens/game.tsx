import { type App, type PlayRequest, RULE_NAMES, RULES, wantsHard } from "@wordgames/application";
import { gameNamed, gameText } from "@wordgames/core";
import { withMessages } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../hooks/use-app.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { PlayAt, type PlayAtProps } from "../play/play-at.tsx";
import { addressOf, linkTo, type Route } from "../routes.ts";
import { loadPack, usePack } from "../words/load-pack.ts";

/** The address of a game. An address has no settings, so every link gets the one for hard mode from here. */
export function gameAddress(app: App, { game, daily, hard, ...choices }: PlayRequest): string {
  return addressOf(daily ? "daily" : "play", game, { ...choices, hard: wantsHard(app, gameNamed(game), hard) });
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

/** After a puzzle that is played once. The next game is hard if that one was, or if the setting says so. */
export function PlayAnother({ game, lang, hard }: Pick<PlayRequest, "game" | "lang" | "hard">): ComponentChildren {
  return (
    <a className="button primary" href={gameAddress(useApp(), { game, lang, hard: hard || undefined })}>
      {useSentences().texts.result.playMore}
    </a>
  );
}

/** A rule that is on or off is on if the address has it at all. */
function requestOf({ subject, query }: Route, usualLang: string): PlayRequest {
  const text = (name: string): string | undefined => query.get(name) ?? undefined;
  const rules = RULE_NAMES.map((name) => [
    name,
    RULES[name].numbers ? (query.has(name) ? Number(text(name)) : undefined) : query.has(name),
  ]);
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

/** `#/daily/tiles`, which is today's puzzle unless it has a `day`. */
export function DailyScreen(route: Route): ComponentChildren {
  const app = useApp();
  const { game, lang, hard } = requestOf(route, usePack().lang);
  // A puzzle that is open at midnight stays on the screen.
  const [openedOn] = useState(useToday());
  const day = route.query.get("day") ?? openedOn;
  return (
    <PackPlay
      request={{ game, lang, hard, daily: day }}
      place={addressOf("daily", game, { lang, day })}
      renderNext={({ round }) => (
        <div className="buttons">
          {round?.outcome?.daily?.stillToPlay.map((other) => (
            <a
              key={other}
              className="chip"
              data-game={other}
              href={gameAddress(app, { game: other, lang, daily: true })}
            >
              {gameText(other, app).title}
            </a>
          ))}
          <PlayAnother game={game} lang={lang} hard={hard} />
        </div>
      )}
    />
  );
}
