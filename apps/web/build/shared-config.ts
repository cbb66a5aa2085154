import type { UserConfig } from "vite";
import { CORE_SOURCES, LANGUAGE_SOURCES } from "../../../scripts/bundling/app-config.ts";

/** The oldest browsers that the app runs in. `src/styles/start.css` tells older ones apart. */
export const OLDEST = { Safari: "15.4", Chrome: "100", Firefox: "99" } as const;

/** What the site and the page of one file have in common. */
export const SHARED_CONFIG: UserConfig = {
  base: "./",
  logLevel: "warn",
  resolve: {
    // From source, a change to the library shows in the development server, and each module goes only where it is used.
    alias: [
      ...Object.entries(CORE_SOURCES).map(([name, replacement]) => ({ find: RegExp(`^${name}$`), replacement })),
      ...Object.entries(LANGUAGE_SOURCES).map(([find, replacement]) => ({ find, replacement })),
    ],
  },
  build: {
    target: [...Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version), `ios${OLDEST.Safari}`],
  },
};
