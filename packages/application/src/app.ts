import { localDay } from "@wordgames/core/daily";
import type { Messages } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { ApplicationTexts } from "@wordgames/languages/en/texts/application";
import type { LoadPack } from "./packs.ts";
import type { Store } from "./store.ts";

/** What a platform supplies. */
export interface Ports {
  readonly store: Store;
  readonly loadPack: LoadPack;
  readonly now: () => Date;
}

/** The first argument of everything in this package: the ports, who is playing, and the sentences that they read. */
export interface App extends Ports {
  readonly messages: Messages;
  readonly texts: ApplicationTexts;
  /** Undefined until someone has given a name. Learndle then asks for one. */
  readonly player?: string;
  /** The settings that give way to a request, a word file, a puzzle code or a saved game that has its own. */
  readonly prefers?: { readonly lang?: string; readonly hard?: boolean };
  /** If false, no game is saved, and the menus offer none to continue. */
  readonly save?: boolean;
  /** Called as a review is worked out, which on a very long list takes a while. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The name that games are kept under. */
export function playerOf({ player }: Pick<App, "player">): string {
  return player ?? DEFAULT_PLAYER_NAME;
}

/** Undefined for the name that games are kept under when nobody has given one. */
export function givenName(name: string | undefined): string | undefined {
  return name === DEFAULT_PLAYER_NAME ? undefined : name;
}

/** The player's date, as YYYY-MM-DD. */
export function today({ now }: Ports): string {
  return localDay(now());
}
