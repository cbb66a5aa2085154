import type { LoadPack } from "@wordgames/application";
import { useSettings } from "../storage/settings.ts";
import type { BuiltPack } from "./pack-files.ts";
import { packAmong, packLoader } from "./pack-loader.ts";

/** From the build. */
declare const BUILT_PACKS: readonly [BuiltPack, ...BuiltPack[]];

/** The languages whose words the site has. English is the first. */
export const PACKS: typeof BUILT_PACKS = BUILT_PACKS;

/** The pack of a language, whatever its region. */
export function packOf(lang = "en"): BuiltPack | undefined {
  return packAmong(PACKS, lang);
}

/** The pack of the words that the player has chosen. */
export function usePack(): BuiltPack {
  return packOf(useSettings().lang) ?? PACKS[0];
}

export const loadPack: LoadPack = packLoader(PACKS);
