import { setFlagsFromString } from "node:v8";

/** A later Node may have dropped these flags, and would complain of them on the terminal. */
const LAST_NODE_TRIED = 24;

/** Loads Ink, which a screen reader's lines and a usage error can do without. */
export function loadInk(): Promise<typeof import("./ink-view.tsx")> {
  // Ink's layout engine is WebAssembly. Optimising it in the background slows the first keys more than it ever saves.
  if (Number.parseInt(process.versions.node, 10) <= LAST_NODE_TRIED) {
    setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  }
  return import("./ink-view.tsx");
}
