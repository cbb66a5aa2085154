import { type ComponentChildren, render } from "preact";
import { ignoreSecondTaps } from "./second-taps.ts";
import { browserData } from "./storage/browser-data.ts";
import { unlockOnFirstGesture } from "./voice/unlock.ts";

/** Draws the app in place of the page's own notes. In a browser that is too old, the note that says so stays. */
export async function start(app: ComponentChildren): Promise<void> {
  const root = document.getElementById("app") as HTMLElement;
  if (root.querySelector(".too-old")?.getClientRects().length) return;
  // Browsers gained all of these methods in one release.
  if (!("toSorted" in Array.prototype)) await import("./polyfills.ts");
  root.replaceChildren();
  root.removeAttribute("lang");
  await browserData.start();
  ignoreSecondTaps();
  unlockOnFirstGesture();
  render(app, root);
}
