import { useSettings } from "../storage/settings.ts";
import { PACKS, packOf } from "./load-pack.ts";
import type { BuiltPack } from "./pack-files.ts";

/** The pack of the words that the player has chosen. */
export function usePack(): BuiltPack {
  return packOf(useSettings().lang) ?? PACKS[0];
}
