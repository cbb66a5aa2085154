import { reviewGame } from "@wordgames/application/history";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { ReviewView } from "../components/review.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, type Route } from "../routes.ts";
import { loadPack } from "../words/load-pack.ts";

/** `#/review/ID`: a past game, with the coach. */
export default function ReviewScreen({ subject: id }: Route): ComponentChildren {
  const { messages } = useSentences();
  const app = useApp(loadPack);
  const loaded = useLoaded(useCallback(() => reviewGame(app, [id]), [app, id]));
  if (loaded === undefined) return <Loading />;
  const { record, view } = loaded;
  return (
    <Screen title={messages.review.title} game={view.game} back={addressOf("history")}>
      <div className="subject" lang={view.lang ?? "en"} dir="auto">
        <p className="secret" translate={false}>
          {record.written ?? view.secret}
        </p>
        {record.clue && <p>{record.clue}</p>}
      </div>
      <ReviewView review={loaded.review} lang={view.lang} />
    </Screen>
  );
}
