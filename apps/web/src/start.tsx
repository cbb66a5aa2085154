import "./polyfills.ts";
import { type ComponentChildren, render } from "preact";
import { ignoreSecondTaps } from "./second-taps.ts";
import { type BrowserData, browserData } from "./storage/browser-data.ts";
import "./styles/index.css";

/** Draws the app in place of the page's own notes. In a browser that is too old, the note that says so stays. */
export async function start(app: ComponentChildren, storage?: Parameters<BrowserData["start"]>[0]): Promise<void> {
  const root = document.getElementById("app") as HTMLElement;
  if (root.querySelector(".too-old")?.getClientRects().length) return;
  root.replaceChildren();
  root.removeAttribute("lang");
  await browserData.start(storage);
  ignoreSecondTaps();
  render(app, root);
}
