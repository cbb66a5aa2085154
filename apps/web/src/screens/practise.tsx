import { canContinue, PRACTICE, playerOf } from "@wordgames/application";
import { practiceOf } from "@wordgames/application/practice";
import { localDay } from "@wordgames/core/daily";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Emblem } from "../components/emblem.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { addressOf, HOME, type Route } from "../routes.ts";
import { PackPlay } from "./game.tsx";

/** Goes on to a new round of practice, or says that no word is due. */
function BeginPractice(): ComponentChildren {
  const { texts, messages } = useSentences();
  const app = useApp();
  const today = useToday();
  const nothingDue = useLoaded(
    // biome-ignore lint/correctness/useExhaustiveDependencies: on a new day more words are due
    useCallback(async () => {
      const { words, summary } = await practiceOf(app);
      if (words.length > 0) location.replace(addressOf("practise", String(Date.now())));
      return words.length > 0 ? undefined : summary;
    }, [app, today]),
  );
  if (nothingDue === undefined) return <Loading />;
  return (
    <Screen title={messages.menu.practise.label} game={PRACTICE.game} layout="page centred">
      <Emblem game={PRACTICE.game} />
      <p className="lead">{nothingDue}</p>
      <a className="button primary" href={HOME}>
        {texts.home}
      </a>
    </Screen>
  );
}

/** One round. If it was finished on an earlier day, it makes way for what is due now. */
function Round({ time }: { readonly time: string }): ComponentChildren {
  const app = useApp();
  const place = addressOf("practise", time);
  const isPast = useLoaded(
    useCallback(async () => {
      const id = await app.store.gameAt(playerOf(app), place);
      const last = id === undefined ? undefined : await app.store.get(playerOf(app), id);
      return last !== undefined && !canContinue(last) && localDay(new Date(last.updatedAt)) !== localDay(app.now());
    }, [app, place]),
  );
  if (isPast === undefined) return <Loading />;
  if (isPast) return <BeginPractice />;
  return (
    <PackPlay
      request={PRACTICE}
      place={place}
      canShare={false}
      renderNext={({ next }) =>
        next && (
          <a className="button primary" href={addressOf("practise")}>
            {next.label}
          </a>
        )
      }
    />
  );
}

/** Each game changes which words are due, so a round of practice has an address of its own, `#/practise/TIME`. */
export default function PractiseScreen({ subject }: Route): ComponentChildren {
  return subject === "" ? <BeginPractice /> : <Round time={subject} />;
}
