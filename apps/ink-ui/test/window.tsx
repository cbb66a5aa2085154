// The app in a window of our own, with a clock that the test moves.
import "../src/with-resolvers.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { HostedSeries } from "@wordgames/application/hosted-series";
import { Series } from "@wordgames/core";
import { render } from "ink";
import stringWidth from "string-width";
import { afterEach, beforeEach, expect, onTestFinished, vi } from "vitest";
import { App } from "../src/app.tsx";
import { partingLines } from "../src/parting.ts";
import { questions } from "../src/questions.ts";
import { themeFor } from "../src/theme/theme.ts";

export { KEYS, pasted } from "../scripts/keys.mjs";

/** Longer than Ink waits before it takes a lone ESC for Escape. */
const ESCAPE_MS = 25;
const QUIET_TURNS = 8;

beforeEach(() => {
  vi.stubEnv("WORDGAMES_HOME", mkdtempSync(join(tmpdir(), "wordgames-")));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
});

afterEach(() => {
  vi.useRealTimers();
  rmSync(process.env.WORDGAMES_HOME, { recursive: true });
});

/** Whatever is read from the window is first checked to fit it. */
export function show(first, given = {}, { columns = 80, rows = 24, env = { NO_COLOR: "1" }, ...display } = {}) {
  const written = [];
  const write = (chunk, _encoding, done) => done(void written.push(String(chunk)));
  const stdout = Object.assign(new Writable({ write }), { columns, rows, isTTY: true });
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {}, ref() {}, unref() {} });
  const options = { animation: false, ask: questions.ask, keepsNames: true, ...display, ...given };
  const theme = themeFor(options, env);
  const played = {};
  const app = (
    <App first={first} options={options} notes={[]} env={env} onPlayed={(news) => Object.assign(played, news)} />
  );
  // In debug mode Ink writes every frame, and writes it whole.
  const ink = render(app, { stdin, stdout, debug: !theme.spoken, interactive: !theme.spoken, patchConsole: false });
  onTestFinished(() => ink.unmount());

  async function screen() {
    for (let quiet = 0, seen = -1; quiet < QUIET_TURNS; quiet++) {
      if (written.length !== seen) [quiet, seen] = [0, written.length];
      await nextTurn();
      // A screen may be waiting for its code, which takes any number of turns on a busy machine.
      if (quiet === QUIET_TURNS / 2) await vi.dynamicImportSettled();
    }
    if (theme.spoken) return stripVTControlCharacters(written.splice(0).join(""));
    const frame = stripVTControlCharacters(written.findLast((text) => text.includes("\n")));
    const lines = frame.split("\n");
    expect(lines.length, frame).toBeLessThanOrEqual(rows);
    expect(Math.max(...lines.map((line) => stringWidth(line))), frame).toBeLessThan(columns);
    return frame;
  }

  async function wait(ms) {
    vi.advanceTimersByTime(ms);
    return screen();
  }

  /** Types all at once. With `shows`, waits for that text or pattern, since the keys may open a file. */
  async function type(keys, shows: string | RegExp = "") {
    const isIn = (text) => (typeof shows === "string" ? text.includes(shows) : shows.test(text));
    stdin.write(keys);
    let shown = await screen();
    if (keys.endsWith("\x1b")) shown = await wait(ESCAPE_MS);
    for (const giveUpAt = Date.now() + 30_000; !isIn(shown) && Date.now() < giveUpAt; ) shown = await screen();
    expect(shown).toMatch(shows);
    return shown;
  }

  /** Moves down a list to an item, and chooses it. */
  async function choose(label, shows?) {
    const isSelected = (shown) =>
      shown.split("\n").some((line) => line.replace(/^ *[►>] +(\w )? */, "\t").startsWith(`\t${label}`));
    let shown = await type("\x1b[H");
    for (let moves = 0; moves < 20 && !isSelected(shown); moves++) shown = await type("\x1b[B");
    expect(isSelected(shown), shown).toBe(true);
    return type("\r", shows);
  }

  /** From the first menu, chooses one of the entries behind More. */
  async function more(label, shows?) {
    await type(theme.text.keys.more);
    return choose(label, shows);
  }

  return {
    screen,
    type,
    choose,
    more,
    wait,
    written,
    resize(size) {
      ({ columns, rows } = Object.assign(stdout, size));
      stdout.emit("resize");
      return screen();
    },
    exit: () => ink.waitUntilExit(),
    parting: () => partingLines(played, theme),
  };
}

export function play(options, display?, notes = []) {
  const series = new HostedSeries(new Series({ seed: "a", ...options }), [], []);
  return { ...show({ screen: "play", opened: { series, notes, player: () => undefined } }, {}, display), series };
}

export const menu = (options?, display?) => show({ screen: "menu" }, options, display);
