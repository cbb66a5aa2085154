// word-game/words.js, which only an element that plays the bundled words fetches.
import type { LoadPack } from "@wordgames/application";
import type { BuiltPack } from "../words/pack-files.ts";
import { packLoader } from "../words/pack-loader.ts";

/** From the build. */
declare const BUILT_PACKS: readonly BuiltPack[];

/** A site's bundler would take `new URL(path, import.meta.url)` for a file to include. */
const here = import.meta.url;

export const loadPack: LoadPack = packLoader(
  BUILT_PACKS.map((pack) => ({ ...pack, folder: new URL(`../${pack.folder}`, here).href })),
);
