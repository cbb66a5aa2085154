import { PRACTICE } from "@wordgames/application";
import { practiceOf } from "@wordgames/application/practice";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Emblem } from "../components/emblem.tsx";
import { Screen } from "../components/screen.tsx";
import { Loading } from "../components/shell.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, HOME, type Route } from "../routes.ts";
import { PackPlay } from "./game.tsx";

/** Goes on to a new round of practice, or says that no word is due. */
function BeginPractice(): ComponentChildren {
  const { texts, messages } = useSentences();
  const app = useApp();
  const nothingDue = useLoaded(
    useCallback(async () => {
      const { words, summary } = await practiceOf(app);
      if (words.length > 0) location.replace(addressOf("practise", String(Date.now())));
      return words.length > 0 ? undefined : summary;
    }, [app]),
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

/** Each game changes which words are due, so a round of practice has an address of its own, `#/practise/TIME`. */
export default function PractiseScreen({ subject }: Route): ComponentChildren {
  if (subject === "") return <BeginPractice />;
  return <PackPlay request={PRACTICE} place={addressOf("practise", subject)} canShare={false} />;
}
