import { restoreGame } from "@wordgames/core";
import { review } from "@wordgames/core/coach";
import { type ReactNode, useCallback } from "react";
import { ReviewView } from "../components/review.tsx";
import { Screen } from "../components/screen.tsx";
import { Loading } from "../components/shell.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, type Route } from "../routes.ts";
import { findRecord } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";
import { loadPack, packOf } from "../words/load-pack.ts";

/** `#/review/ID`: a past game, with the coach. */
export default function ReviewScreen({ subject: id }: Route): ReactNode {
  const { application, messages } = useSentences();
  const { player } = useSettings();
  const loaded = useLoaded(
    useCallback(async () => {
      const record = findRecord(player, id);
      if (!record?.result) throw new RangeError(application.noSuchGame);
      const view = restoreGame(record.game).view();
      const built = packOf(view.lang);
      const pack = built && (await loadPack(built, { dictionaries: [view.length] }));
      const dictionary = record.game.setup.dictionary ?? pack?.dictionary;
      return { record, view, review: review(view, { words: record.words, dictionary, messages }) };
    }, [player, id, application, messages]),
  );
  if (loaded === undefined) return <Loading />;
  const { record, view } = loaded;
  return (
    <Screen title={messages.review.title} game={view.game} back={addressOf("history")}>
      <div className="subject" lang={view.lang ?? "en"} dir="auto">
        <p className="secret">{record.written ?? view.secret}</p>
        {record.clue && <p>{record.clue}</p>}
      </div>
      <ReviewView review={loaded.review} lang={view.lang} />
    </Screen>
  );
}
