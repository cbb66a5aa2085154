import type { Message, Outcome, Page, Round, Series, SeriesSnapshot } from "@wordgames/core";
import { commandLineMessages } from "@wordgames/node";
import { drawBoard } from "./board.ts";
import { columns, isFancy, paint, type Style, wrap } from "./output.ts";
import { drawReview } from "./review.ts";

const TONES: Readonly<Record<Message["tone"], Style | undefined>> = {
  info: undefined,
  good: "green",
  bad: "red",
  warning: "yellow",
};

function drawPage({ kind, title, table = [], lines }: Page): string[] {
  // A result ends with a command that is there to be copied, so it is not wrapped.
  if (kind === "share") return [paint("bold", title), ...lines];
  const [headings, ...rows] = columns(table);
  return [
    paint("bold", title),
    ...(headings ? [paint("dim", headings), ...rows, ""] : []),
    ...lines.flatMap((line) => wrap(line)),
  ];
}

function drawMessages(messages: readonly Message[]): string[] {
  return messages.flatMap(({ tone, text }) =>
    wrap(tone === "warning" ? `Warning: ${text}` : text).map((line) => paint(TONES[tone], line)),
  );
}

function drawOpening({ title, actions }: SeriesSnapshot<string>, { number, rules, canSolve }: Round<string>): string[] {
  if (number > 1) return [paint("bold", `${title}, game ${number}`)];
  const commands = actions.map(({ command, label }) => (command === `/${label}` ? command : `${command} (${label})`));
  if (canSolve) commands.splice(1, 0, "/solve WORD");
  return [
    paint("bold", title),
    ...rules.flatMap((line) => wrap(line)),
    paint("dim", `Commands: ${commands.join("  ")}`),
  ];
}

function drawOutcome({ headline, reveal, definition, lines, share }: Outcome, won: boolean): string[] {
  return [
    `${paint(won ? "green" : "red", headline)} ${paint("bold", reveal)}`,
    ...(definition === undefined ? [] : wrap(`Meaning: ${definition}`)),
    ...lines.flatMap((line) => wrap(line)),
    "",
    ...(isFancy() ? share.emoji : share.plain).map((line) => `  ${line}`),
  ];
}

/** What to print now, given the snapshot that was printed last: paragraphs, each after a blank line. */
export function drawSeries(series: Series<string>, before: SeriesSnapshot<string> | undefined): string[] {
  const now = series.getSnapshot();
  const { phase, round, page, review } = now;
  const isNewRound = round?.number !== before?.round?.number;
  const messages = drawMessages(now.messages);
  const paragraphs = [review ? drawReview(review, commandLineMessages) : page ? drawPage(page) : []];
  if (round && phase === "playing") {
    paragraphs.push(
      ...(isNewRound
        ? [messages, drawOpening(now, round), drawBoard(round, series)]
        : [drawBoard(round, series), messages]),
    );
  } else if (round?.outcome && phase === "result" && (isNewRound || before?.phase !== "result")) {
    paragraphs.push(messages, drawBoard(round, series), drawOutcome(round.outcome, round.view.status === "won"));
  } else {
    paragraphs.push(messages);
  }
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

export function questionOf({ phase, prompt, actions }: SeriesSnapshot<string>): string {
  return phase === "result" ? `${prompt} (${actions.map(({ command }) => command).join(", ")})` : prompt;
}
