// The whole app in a stand-in for a browser, with the site's files served from memory.
import { cleanup, render, screen, waitFor } from "@testing-library/preact";
import userEvent from "@testing-library/user-event";
import type { GameSetup } from "@wordgames/core";
import { puzzleCode } from "@wordgames/core/sharing";
import { onTestFinished, vi } from "vitest";
import { wordPacks } from "../build/word-packs.ts";

const { packs, files } = await wordPacks();

export const serveFile = async (address: string) =>
  new Response(files.get(address), { status: files.has(address) ? 200 : 404 });

interface Visit {
  readonly fetch?: typeof serveFile;
  /** The media queries that match, besides that for reduced motion. */
  readonly media?: string;
}

/** Loads the page anew at an address. Storage stays as it is, so a second call is a reload. */
export async function visit(address: string, { fetch = serveFile, media = "" }: Visit = {}) {
  cleanup();
  vi.resetModules();
  vi.stubGlobal("BUILT_PACKS", packs);
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("visualViewport", Object.assign(new EventTarget(), { offsetTop: 0, height: 640 }));
  vi.stubGlobal("matchMedia", (query: string) =>
    Object.assign(new EventTarget(), { matches: `(prefers-reduced-motion) ${media}`.includes(query) }),
  );
  history.replaceState(null, "", address);
  const [{ App }, { browserData }] = await Promise.all([
    import("../src/app.tsx"),
    import("../src/storage/browser-data.ts"),
  ]);
  await browserData.start();
  // A save that ended during the next test would write its journal there, and bring this test's games along.
  onTestFinished(async () => void (await browserData.write([])));
  render(<App />);
  return userEvent.setup({ delay: null });
}

const PATIENT = { timeout: 20_000 };

/** Waits until some text is on the page. */
export const see = (text: string) =>
  waitFor(() => {
    if (!document.body.textContent.includes(text)) throw new Error(`"${text}" is not in: ${document.body.textContent}`);
  }, PATIENT);

/** Waits for a button, a link or a label that shows this text. */
export const control = (text: string | RegExp) =>
  screen.findByText(text, { selector: "button, a, a *, label" }, PATIENT);
export const labelled = (label: string | RegExp) => screen.findByLabelText(label, {}, PATIENT);

/** Waits until a game has the keys. */
export const gameIsReady = () =>
  waitFor(() => {
    if (!document.activeElement.matches("main input")) throw new Error("No field of the game has the focus.");
  }, PATIENT);

export const puzzle = (game: string, setup: GameSetup) => `#/puzzle/${puzzleCode({ game, setup })}`;

export const rows = () => Array.from(document.querySelectorAll(".grid .row"), (row) => row.textContent).filter(Boolean);
