import type { Options } from "tsup";
import { CORE_SOURCES, LANGUAGE_SOURCES, neverLoaded } from "../../../scripts/bundling/app-config.ts";

type EsbuildOptions = Parameters<NonNullable<Options["esbuildOptions"]>>[0];

/** What every bundle for a browser has in common. */
export function browserConfig(more: EsbuildOptions = {}): Options {
  return {
    format: "esm",
    platform: "browser",
    target: ["chrome111", "firefox125", "safari16.4"],
    noExternal: [/./],
    env: { NODE_ENV: "production" },
    minify: true,
    silent: true,
    esbuildOptions(options) {
      Object.assign(options, {
        alias: { ...CORE_SOURCES, ...LANGUAGE_SOURCES },
        external: neverLoaded(["command-line", "text-ui", "ink-ui"]),
        jsx: "automatic",
        charset: "utf8",
        ...more,
      });
    },
  };
}
