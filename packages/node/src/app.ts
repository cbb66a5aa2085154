// The application on this machine: the data folder, the installed word packs and the system's clock.
import type { App, LoadPack } from "@wordgames/application";
import { englishPack } from "@wordgames/core/en";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { findLanguage, loadPack as loadOtherLanguage } from "@wordgames/languages";
import { messagesFor, textsFor } from "./languages.ts";
import type { MenuOptions } from "./play/request.ts";
import { ownGames } from "./plugins.ts";
import { rememberedPlayer } from "./settings/settings-file.ts";
import { dataFolder } from "./store/data-folder.ts";
import { FolderStore } from "./store/store.ts";

/** One store for each data folder, since a store holds the games that the disk has refused until the process ends. */
export const openStores: Map<string, FolderStore> = new Map();

const loadPack: LoadPack = async (lang, { dictionaries = [], lexicon, commonness }) => {
  if (findLanguage(lang) === undefined) return undefined;
  const pack = await loadOtherLanguage(lang);
  if (pack) return pack.withDictionaries(lexicon || commonness || dictionaries === "all" ? undefined : dictionaries);
  if (!commonness) return englishPack;
  return { ...englishPack, commonness: (await import("@wordgames/core/en/commonness")).englishCommonness };
};

export function appFor(options: MenuOptions, onProgress?: App["onProgress"]): App {
  const { json, prefers, save, ask, keepsNames } = options;
  const home = dataFolder();
  const store = openStores.get(home) ?? new FolderStore(home);
  openStores.set(home, store);
  store.problems.language = options;
  const texts = textsFor(options);
  return {
    store,
    loadPack,
    games: ownGames(),
    now: () => new Date(),
    messages: messagesFor(options),
    texts,
    locale: texts.locale,
    remembered: rememberedPlayer(options, store.problems),
    ask,
    keepsNames,
    // A program is never asked for a name.
    player: options.player ?? (json ? DEFAULT_PLAYER_NAME : undefined),
    prefers,
    save,
    onProgress,
    openSpeaker: async ({ lang, isDictation }) =>
      options.speak || isDictation ? (await import("./voice/speaker.ts")).openSpeaker(lang, options) : undefined,
  };
}
