import { gameNamed } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import { type Practice, practice } from "@wordgames/core/practice";
import { type ReactNode, useMemo } from "react";
import { Emblem } from "../components/emblem.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { Play } from "../play/play.tsx";
import { HOME } from "../routes.ts";
import { storedRecords } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";

const GAME = "spell";

/** The menu fetches this too, once it is drawn, to say how many words are due. */
export function practiceOf(player: string, today: string, messages: Messages): Practice {
  return practice(storedRecords(player), { today, messages });
}

/** The words that are due. They are fixed on arrival, since each game changes which are. */
export default function PractiseScreen(): ReactNode {
  const { texts, messages } = useSentences();
  const { player } = useSettings();
  const today = useToday();
  const [due] = useVisitState("due", () => ({ ...practiceOf(player, today, messages), begunAt: Date.now() }));
  const options = useMemo(
    () => ({ game: gameNamed(GAME), words: due.words, lang: due.lang, ownLetters: due.ownLetters, player }),
    [due, player],
  );
  if (due.words.length > 0) return <Play options={options} address={`practice ${due.begunAt}`} />;
  return (
    <Screen title={messages.menu.practise.label} game={GAME} layout="page centred">
      <Emblem game={GAME} />
      <p className="lead">{due.summary}</p>
      <a className="button primary" href={HOME}>
        {texts.home}
      </a>
    </Screen>
  );
}
