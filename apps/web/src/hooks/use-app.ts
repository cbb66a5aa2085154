import { type App, givenName, type LoadPack } from "@wordgames/application";
import { useMemo } from "preact/hooks";
import { browserData } from "../storage/browser-data.ts";
import { useSettings } from "../storage/settings.ts";
import { browserStore } from "../storage/store.ts";
import { useSentences } from "./use-sentences.ts";

const noPacks: LoadPack = async () => undefined;

/** The application in this browser. A screen that uses the bundled words passes their loader: a pupil's page has none. */
export function useApp(loadPack: LoadPack = noPacks): App {
  const { texts, application, messages } = useSentences();
  const { player, lang, hard } = useSettings();
  return useMemo(
    () => ({
      store: browserStore(browserData, texts),
      loadPack,
      now: () => new Date(),
      messages,
      texts: application,
      player: givenName(player),
      prefers: { lang, hard },
    }),
    [texts, application, messages, loadPack, player, lang, hard],
  );
}
