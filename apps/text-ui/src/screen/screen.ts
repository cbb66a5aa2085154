import type { HostedSeries, Snapshot } from "@wordgames/application";
import type { Message, Outcome, Page, Round } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { DailyRecap } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import type { Ui } from "../ui.ts";
import { drawBoard } from "./board.ts";
import { drawHistogram } from "./histogram.ts";
import { columns, fit, isFancy, paint, type Style, wrap } from "./output.ts";
import { drawReview } from "./review.ts";
import { drawSides } from "./sides.ts";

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
    ...fit([paint("bold", title), ...(headings ? [paint("dim", headings), ...rows, ""] : [])]),
    ...lines.flatMap((line) => wrap(line)),
  ];
}

export function drawMessage({ tone, text }: Message, { texts }: Ui): string[] {
  return wrap(tone === "warning" ? texts.warning(text) : text).map((line) => paint(TONES[tone], line));
}

function drawOpening({ title, actions, player }: Snapshot, round: Round<string>, ui: Ui): string[] {
  const says = ui.texts.play;
  if (round.number > 1) return [paint("bold", says.gameNumber(title, round.number))];
  const commands = actions.map(({ command, label }) => (command === `/${label}` ? command : `${command} (${label})`));
  if (round.canSolve) commands.splice(1, 0, `/solve ${says.wholeWord}`);
  // The name may come from the settings, and on a shared computer be someone else's.
  const whose = player === DEFAULT_PLAYER_NAME ? [] : [paint("dim", says.playingAs(printable(player)))];
  return [
    paint("bold", title),
    ...whose,
    ...round.rules.flatMap((line) => wrap(line)),
    paint("dim", says.commands(commands.join("  "))),
  ];
}

function drawRecap({ histogramTitle, histogram, lines }: DailyRecap): string[] {
  return ["", ...drawHistogram(histogramTitle, histogram), ...lines.flatMap((line) => wrap(line, "  "))];
}

function drawOutcome({ round, sides }: Snapshot, outcome: Outcome, { texts, plain }: Ui): string[] {
  const { headline, reveal, definition, lines, share, daily } = outcome;
  const style = isFancy() && !plain ? "emoji" : "plain";
  const shared = share[style].map((line) => `  ${line}`);
  return [
    ...fit([`${paint(round?.view.status === "won" ? "green" : "red", headline)} ${paint("bold", reveal)}`]),
    ...(definition === undefined ? [] : wrap(texts.play.meaning(definition))),
    ...lines.flatMap((line) => wrap(line)),
    "",
    // The last line is a command to copy, so it stays whole.
    ...fit(shared.slice(0, -1)),
    ...shared.slice(-1),
    ...(sides ? ["", ...drawSides(sides, style)] : []),
    ...(daily ? fit(drawRecap(daily)) : []),
  ];
}

/** What to print now, given the snapshot that was printed last: paragraphs, each after a blank line, that fit the screen. */
export function drawSeries(series: HostedSeries, before: Snapshot | undefined, ui: Ui): string[] {
  const now = series.getSnapshot();
  const { phase, round, page, review } = now;
  const isNewRound = round?.number !== before?.round?.number;
  const messages = now.messages.flatMap((message) => drawMessage(message, ui));
  const board = (drawn: Round<string>): readonly string[] => fit(drawBoard(drawn, () => series.getKeyboard(), ui));
  const hasJustHiddenWord = before?.round?.preview && !round?.preview && round?.view.guesses.length === 0;
  // Only the word has been erased, and the board is still in view.
  if (hasJustHiddenWord && phase === "playing") return messages;
  const paragraphs = [review ? fit(drawReview(review, ui.messages)) : page ? drawPage(page) : []];
  if (round && phase === "playing") {
    paragraphs.push(
      ...(isNewRound ? [messages, fit(drawOpening(now, round, ui)), board(round)] : [board(round), messages]),
    );
  } else if (round?.outcome && phase === "result" && (isNewRound || before?.phase !== "result")) {
    paragraphs.push(messages, board(round), drawOutcome(now, round.outcome, ui));
  } else {
    paragraphs.push(messages);
  }
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

export function questionOf({ phase, prompt, actions, next }: Snapshot, { texts }: Ui): string {
  if (phase !== "result") return prompt;
  const commands = `(${actions.map(({ command }) => command).join(", ")})`;
  if (next?.replacesPlayAgain) return `${next.label} ${commands}`;
  return next ? texts.play.orNext(next.label, `${prompt} ${commands}`) : `${prompt} ${commands}`;
}
