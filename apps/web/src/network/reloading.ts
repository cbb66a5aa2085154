// Some faults end only with a new page: a browser may never ask again for a module that once failed to come, and a
// page cannot take on a newer build. Every move is already saved, so the app reloads itself.
import { browserData } from "../storage/browser-data.ts";
import { pause } from "./fetching.ts";

const PROBE_GAP_MS = 1000;
/** A fault that is back this soon after a reload was not the network's. */
const SOON_MS = 30_000;

/** It does nothing while there are games that only this page has. */
export function reloadIfSafe(): boolean {
  if (!browserData.isFailing) location.reload();
  return !browserData.isFailing;
}

/** Any answer will do. The service worker leaves such a request to the network. */
function isReachable(): Promise<boolean> {
  return fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

let isWaiting = false;

export async function reloadWhenReachable(): Promise<void> {
  if (isWaiting) return;
  isWaiting = true;
  let wasCut = false;
  for (; !(await isReachable()); wasCut = true) await pause(PROBE_GAP_MS);
  isWaiting = false;
  if (!wasCut && Date.now() - history.state?.reloadedAt < SOON_MS) return;
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  reloadIfSafe();
}
