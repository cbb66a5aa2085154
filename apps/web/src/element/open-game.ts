// The application, as it runs inside one element.
import { type App, givenName, type HostedSeries, openAtPlace, today } from "@wordgames/application";
import { withMessages } from "@wordgames/core/messages";
import { hasVoice } from "../voice/device-voices.ts";
import { tellOfSave } from "./events.ts";
import { packsFor } from "./packs.ts";
import type { Plan } from "./plan.ts";
import type { ElementSentences } from "./sentences.ts";
import { Items } from "./storage/items.ts";
import { itemStore } from "./storage/store.ts";
import { tidy } from "./storage/tidy.ts";

export interface OpenGame extends Plan {
  readonly series: HostedSeries;
  readonly items: Items;
  /** The date on which it was opened. */
  readonly day: string;
}

/** A shared result leads to the page that the element is on, by the address that the page gives for itself if it does. */
function invitation(): string[] {
  const { href } = document.querySelector<HTMLLinkElement>("link[rel=canonical]") ?? location;
  return href.startsWith("http") ? [href] : [];
}

/** The game that the player left, or else a new one. Without `showsResult`, one that is over gives way to the next. */
export async function openGame(
  element: EventTarget,
  plan: Plan,
  says: ElementSentences,
  showsResult: boolean,
): Promise<OpenGame> {
  const { request, place, games } = plan;
  const items = new Items(plan.storageKey);
  const now = (): Date => new Date();
  // The day's other puzzles are not on this page.
  const statistics = { stillToPlay: () => "", allPlayed: "" };
  const own = { sharing: { invitation }, statistics, refusals: { severalLetters: says.texts.play.severalLetters } };
  const app: App = {
    store: itemStore(items, says.element, (record, before) => {
      tellOfSave(element, record, before);
      if (before === undefined) tidy(items, now());
    }),
    loadPack: packsFor(request, says),
    now,
    remembered: { get: () => items.get("value", "player"), set: (name) => void items.set("value", "player", name) },
    player: givenName(items.get("value", "player")),
    keepsNames: true,
    hasVoice,
    games,
    locale: says.locale,
    messages: withMessages(own, says.messages),
    texts: says.application,
  };
  const day = today(app);
  const { series } = await openAtPlace(app, request, place, { showsResult });
  return { ...plan, series, items, day };
}
