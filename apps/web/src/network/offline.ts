// The page's side of the service worker, which keeps a copy of the site on the device.
import { useSyncExternalStore } from "preact/compat";
import { useEffect } from "preact/hooks";
import { pause } from "./fetching.ts";
import { reloadIfSafe } from "./reloading.ts";

export type OfflineState = "fetching" | "ready" | "failed" | "unavailable";

/** The worker fetches the whole site, which must not hold up the first game on a slow connection. */
const FIRST_VISIT_DELAY_MS = 3000;
/** Each attempt goes on from where the last one stopped. */
const RETRY_GAPS_MS = [5000, 30_000, 300_000];

const listeners = new Set<() => void>();
let state: OfflineState = "fetching";
/** Whether a newer build than this page's has taken over. */
let isOutdated = false;

function change(next: OfflineState): void {
  state = next;
  for (const listener of [...listeners]) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Resolves when a worker has fetched all of its files, or has given up. */
function installed(worker: ServiceWorker | null): Promise<unknown> | undefined {
  return worker ? new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true })) : undefined;
}

/** Release 1.0 had a worker of its own making, whose copy nothing else would delete. */
async function dropOldCopy({ scope }: ServiceWorkerRegistration): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(`wordgames ${scope} `)) await caches.delete(name);
}

async function install(): Promise<OfflineState> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await installed(registration.installing);
    if (!registration.active && !registration.waiting) return "failed";
    await dropOldCopy(registration);
    return "ready";
  } catch (error) {
    // With storage blocked there can be no worker. Any other error is the network's or the server's.
    if (navigator.serviceWorker.controller) return "ready";
    return error instanceof TypeError ? "failed" : "unavailable";
  }
}

/** A page that nobody has touched yet takes on a newer build at once. Any other does so at its next screen. */
function followNewBuilds(): void {
  let hasWorker = navigator.serviceWorker.controller !== null;
  let isTouched = false;
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = hasWorker;
    if (isOutdated && !isTouched) reloadIfSafe();
    hasWorker = true;
    change("ready");
  });
  addEventListener("hashchange", (event) => isOutdated && reloadIfSafe() && event.stopImmediatePropagation());
}

export async function keepOffline(): Promise<void> {
  try {
    followNewBuilds();
  } catch {
    // Without HTTPS there is no `serviceWorker`, and with storage blocked even naming it may throw.
    return change("unavailable");
  }
  if (!navigator.serviceWorker.controller) await pause(FIRST_VISIT_DELAY_MS);
  change(await install());
  for (const gap of RETRY_GAPS_MS) {
    if (state !== "failed") return;
    await pause(gap);
    change(await install());
  }
}

export function useOffline(): OfflineState {
  return useSyncExternalStore(subscribe, () => state);
}

/** For a screen that cannot make sense of its address, which may be from a newer build: it looks for one, and reloads. */
export function useLatestBuild(): void {
  const isReady = useOffline() === "ready";
  const hasNewer = useSyncExternalStore(subscribe, () => isOutdated);
  useEffect(() => {
    if (hasNewer) reloadIfSafe();
    else if (isReady)
      navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => undefined);
  }, [isReady, hasNewer]);
}
