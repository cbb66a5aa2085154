import { gameText } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import { withMessages } from "@wordgames/core/messages";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Loading } from "../components/shell.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { Play, type PlayProps } from "../play/play.tsx";
import { addressOf, linkTo, type Route } from "../routes.ts";
import { useSettings } from "../storage/settings.ts";
import { type GameRequest, loadOptions } from "../words/game-options.ts";
import { packOf } from "../words/load-pack.ts";
import { usePack } from "../words/use-pack.ts";

interface PackPlayProps extends Omit<PlayProps, "options"> {
  /** Keep it the same between renders. */
  readonly request: GameRequest;
}

/** Plays a pack's words. The game begins without their definitions, which are most of their weight. */
export function PackPlay({ request, ...play }: PackPlayProps): ReactNode {
  const { texts, messages } = useSentences();
  const { player } = useSettings();
  if (!request.puzzle && !packOf(request.lang)) throw new RangeError(texts.problem.noLanguage);
  const bare = useLoaded(useCallback(() => loadOptions(request, false), [request]));
  const defined = useLoaded(
    useCallback(async () => bare && loadOptions(request, true).catch(() => bare), [request, bare]),
  );
  const loaded = defined ?? bare;
  const options = useMemo(() => {
    const invitation = ({ code, evil }: { code: string; evil: boolean }): string[] => [
      evil ? texts.result.playEndedOn : texts.result.playSame,
      linkTo(addressOf("puzzle", code)),
    ];
    const own = { sharing: { invitation }, refusals: { severalLetters: texts.play.severalLetters } };
    return loaded && { ...loaded, player, messages: withMessages(own, messages) };
  }, [loaded, player, texts, messages]);
  return options ? <Play options={options} canShare {...play} /> : <Loading />;
}

/** After a puzzle that is played once. */
export function PlayAnother({ game, lang }: Pick<GameRequest, "game" | "lang">): ReactNode {
  return (
    <a className="button primary" href={addressOf("play", game, { lang })}>
      {useSentences().texts.result.playMore}
    </a>
  );
}

function requestOf({ subject, query }: Route, usualLang: string): GameRequest {
  const text = (name: string): string | undefined => query.get(name) ?? undefined;
  const number = (name: string): number | undefined => (query.has(name) ? Number(query.get(name)) : undefined);
  const flag = (name: string): true | undefined => query.has(name) || undefined;
  return {
    game: subject,
    lang: text("lang") ?? usualLang,
    theme: text("theme"),
    level: text("level") as GameRequest["level"],
    seed: text("seed"),
    length: number("length"),
    maxWrongGuesses: number("maxWrongGuesses"),
    maxGuesses: number("maxGuesses"),
    evil: flag("evil"),
    fair: flag("fair"),
    hard: flag("hard"),
    anyLength: flag("anyLength"),
    twoPlayers: flag("twoPlayers"),
  };
}

/** `#/play/tiles?hard=true&theme=farm` */
export function GameScreen(route: Route): ReactNode {
  const { lang } = usePack();
  const [request] = useState(() => requestOf(route, lang));
  const { game, ...choices } = request;
  return <PackPlay request={request} address={addressOf("play", game, choices)} dealsOnReturn />;
}

/** `#/daily/tiles`, which is today's puzzle unless it has a `day`. */
export function DailyScreen(route: Route): ReactNode {
  const { application, messages } = useSentences();
  const pack = usePack();
  const [request] = useState(() => {
    const { game, lang, hard } = requestOf(route, pack.lang);
    const today = localDay(new Date());
    const day = route.query.get("day") ?? today;
    if (/^\d{4}-/.test(day) && day > today) throw new RangeError(application.notOutYet(day.slice(0, 10)));
    return { game, lang, hard, day };
  });
  const { game, lang, day } = request;
  return (
    <PackPlay
      request={request}
      address={addressOf("daily", game, { lang, day })}
      renderNext={({ round }) => (
        <div className="buttons">
          {round?.outcome?.daily?.stillToPlay.map((other) => (
            <a key={other} className="chip" data-game={other} href={addressOf("daily", other, { lang })}>
              {gameText(other, { messages }).title}
            </a>
          ))}
          <PlayAnother game={game} lang={lang} />
        </div>
      )}
    />
  );
}
