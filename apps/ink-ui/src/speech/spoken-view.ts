import { graphemes, widthOf } from "../drawing/width.ts";
import type { App, Screen } from "../state/app.ts";
import type { View } from "../terminal/view.ts";
import { sentencesOf } from "./sentences.ts";

function typedOn(screen: Screen): string {
  if (screen.kind !== "play" && screen.kind !== "naming") return "";
  if (screen.entry.isRefused) return "";
  const isSecret = screen.kind === "play" && screen.snapshot.phase === "secret";
  return isSecret ? "*".repeat(graphemes(screen.entry.text).length) : screen.entry.text;
}

/**
 * Adds lines and never redraws, since a screen reader reads out whatever is written. A line is said when it is new,
 * and a series' reply is said even when it is the same as the last.
 */
export function showAsSpeech(app: App, write: (text: string) => void): View {
  let said: readonly string[] = [];
  let typed = "";
  let lastReply: unknown;

  function update(): void {
    const { screen } = app;
    if (screen === undefined) return;
    const play = screen.kind === "play" ? screen : undefined;
    // Tab asks for the whole board again.
    const repeats = play?.overlay?.kind === "details";
    if (play !== undefined && repeats) play.overlay = undefined;
    const reply = play?.snapshot.messages;
    const replies = reply === lastReply ? [] : (reply ?? []).map(({ text }) => text);
    const now = typedOn(screen);
    const lines = sentencesOf(screen, app);
    const isOnlyTyping = reply === lastReply && now !== typed;
    const fresh = isOnlyTyping ? [] : lines.filter((line) => repeats || !said.includes(line) || replies.includes(line));
    if (fresh.length > 0) write(`${typed === "" ? "" : "\n"}${fresh.join("\n")}\n${now}`);
    else write(now.startsWith(typed) ? now.slice(typed.length) : retyped(typed, now));
    if (!isOnlyTyping) said = lines;
    [typed, lastReply] = [now, reply];
  }

  const unsubscribe = app.subscribe(update);
  update();
  return { redraw() {}, close: unsubscribe };
}

function retyped(before: string, now: string): string {
  const kept = before.startsWith(now) ? now : "";
  return "\b \b".repeat(widthOf(before) - widthOf(kept)) + now.slice(kept.length);
}
