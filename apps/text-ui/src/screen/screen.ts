import type { Message, Outcome, Page, Round, Series, SeriesSnapshot } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { DailyRecap } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import type { Ui } from "../ui.ts";
import { drawBoard } from "./board.ts";
import { drawHistogram } from "./histogram.ts";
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

export function drawMessage({ tone, text }: Message, { texts }: Ui): string[] {
  return wrap(tone === "warning" ? texts.warning(text) : text).map((line) => paint(TONES[tone], line));
}

function drawOpening({ title, actions, player }: SeriesSnapshot<string>, round: Round<string>, ui: Ui): string[] {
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

function drawOutcome(outcome: Outcome, won: boolean, { texts, plain }: Ui): string[] {
  const { headline, reveal, definition, lines, share, daily } = outcome;
  return [
    `${paint(won ? "green" : "red", headline)} ${paint("bold", reveal)}`,
    ...(definition === undefined ? [] : wrap(texts.play.meaning(definition))),
    ...lines.flatMap((line) => wrap(line)),
    "",
    ...(isFancy() && !plain ? share.emoji : share.plain).map((line) => `  ${line}`),
    ...(daily ? drawRecap(daily) : []),
  ];
}

/** What to print now, given the snapshot that was printed last: paragraphs, each after a blank line. */
export function drawSeries(series: Series<string>, before: SeriesSnapshot<string> | undefined, ui: Ui): string[] {
  const now = series.getSnapshot();
  const { phase, round, page, review } = now;
  const isNewRound = round?.number !== before?.round?.number;
  const messages = now.messages.flatMap((message) => drawMessage(message, ui));
  const board = (drawn: Round<string>): string[] => drawBoard(drawn, () => series.getKeyboard(), ui);
  const hasJustHiddenWord = before?.round?.preview && !round?.preview && round?.view.guesses.length === 0;
  // Only the word has been erased, and the board is still in view.
  if (hasJustHiddenWord && phase === "playing") return messages;
  const paragraphs = [review ? drawReview(review, ui.messages) : page ? drawPage(page) : []];
  if (round && phase === "playing") {
    paragraphs.push(...(isNewRound ? [messages, drawOpening(now, round, ui), board(round)] : [board(round), messages]));
  } else if (round?.outcome && phase === "result" && (isNewRound || before?.phase !== "result")) {
    paragraphs.push(messages, board(round), drawOutcome(round.outcome, round.view.status === "won", ui));
  } else {
    paragraphs.push(messages);
  }
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}

export function questionOf({ phase, prompt, actions }: SeriesSnapshot<string>): string {
  return phase === "result" ? `${prompt} (${actions.map(({ command }) => command).join(", ")})` : prompt;
}
