import type { GameDefinition } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import type { Messages } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME, playerKey } from "@wordgames/core/records";
import type { ApplicationTexts } from "@wordgames/languages/en/texts/application";
import type { LoadPack } from "./packs.ts";
import type { Ask } from "./questions.ts";
import type { OpenSpeaker } from "./speaker.ts";
import type { Store } from "./store.ts";

/** What a platform supplies. */
export interface Ports {
  readonly store: Store;
  readonly loadPack: LoadPack;
  readonly now: () => Date;
  /** The player in the settings. A flag or a teacher's link may name another for the time being. */
  readonly remembered: { get(): string | undefined; set(player: string): void };
  /** Undefined where nobody can be asked, as when input comes from a pipe. */
  readonly ask?: Ask;
  /** Whether words of a language are said aloud. Where they are not, a dictation shows its clues. */
  readonly hasVoice?: (lang: string) => boolean;
  /** In place of `hasVoice`, for a front end that leaves it to the application to say the words. */
  readonly openSpeaker?: OpenSpeaker;
}

/** The first argument of everything in this package: the ports, who is playing, and the sentences that they read. */
export interface App extends Ports {
  readonly messages: Messages;
  readonly texts: ApplicationTexts;
  /** The language of the sentences, with the region whose way of writing dates is wanted. */
  readonly locale: string;
  /** The user's own games. With them an `App` is the library's `OwnGames` too. */
  readonly games?: readonly GameDefinition[];
  /** Undefined until someone has given a name. Learndle then asks for one. */
  readonly player?: string;
  /** Whether a name that a game asks for is remembered for later games, as it is in a menu. */
  readonly keepsNames?: boolean;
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

export function isSameName(one: string, other: string): boolean {
  return playerKey(one) === playerKey(other);
}

/** Undefined for the name that games are kept under when nobody has given one. */
export function givenName(name: string | undefined): string | undefined {
  return name === undefined || isSameName(name, DEFAULT_PLAYER_NAME) ? undefined : name;
}

/** The player's date, as YYYY-MM-DD. */
export function today({ now }: Ports): string {
  return localDay(now());
}
