// A series as a snapshot shows it.
import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import type { CheckedOptions } from "./checked-options.ts";
import { actionsIn } from "./commands.ts";
import { helpPage, reviewPage } from "./pages.ts";
import type { Rounds } from "./rounds.ts";
import type { Reply } from "./series-json.ts";
import type { Action, Round, SeriesPhase, SeriesSnapshot } from "./snapshot.ts";

/** All that a snapshot is made from. */
export interface SeriesStanding {
  readonly options: CheckedOptions;
  readonly rounds: Rounds;
  readonly phase: SeriesPhase;
}

export function actionsOf({ options: { game, messages }, rounds, phase }: SeriesStanding): Action[] {
  const hasClue = !game.givesClues && rounds.current?.definition() !== undefined;
  const hasReview = game.feedback !== undefined;
  return actionsIn(phase, { hasClue, hasHint: hasReview || game.hint !== undefined, hasReview }, messages.series);
}

function promptOf({ options: { game, text, messages }, rounds, phase }: SeriesStanding, round?: Round<string>): string {
  const says = messages.series;
  if (phase === "name") return game.names?.prompt(messages) ?? "";
  if (phase === "secret") return says.askSecret;
  if (phase === "result") return rounds.question();
  if (phase === "over" || round === undefined) return "";
  if (round.preview !== undefined) return says.askReady;
  if (text.prompt !== undefined) return text.prompt;
  if (round.question !== undefined) return says.askSpelling;
  return game.plays === "letters" ? says.askLetter : says.askWord(round.view.length);
}

function pageOf(
  page: Reply["page"],
  { options, rounds }: SeriesStanding,
  round?: Round<string>,
): Pick<SeriesSnapshot, "page" | "review"> {
  if (page === "help") return { page: helpPage(options, round?.view) };
  const review = page === "review" && rounds.current?.review();
  if (review) return { page: reviewPage(review, options), review };
  const lines = page && round?.outcome?.share[page === "share" ? "emoji" : "plain"];
  return lines ? { page: { kind: "share", title: options.messages.sharing.title, lines } } : {};
}

export function describeSeries(standing: SeriesStanding, { page, ...reply }: Reply): SeriesSnapshot<string> {
  const { options, rounds, phase } = standing;
  const round = rounds.round();
  // A game that is dealt speaks for itself: a daily puzzle may have been begun under other options.
  const { evil = false, fair = false, hard = false } = round ? { ...round.view, fair: !!round.view.bank } : options;
  const daily = rounds.current ? rounds.current.notes.ticket.daily : options.puzzle?.daily;
  return {
    phase,
    game: options.game.name,
    title: options.messages.series.title({ title: options.text.title, evil, fair, hard, daily }),
    player: rounds.player ?? DEFAULT_PLAYER_NAME,
    prompt: promptOf(standing, round),
    actions: actionsOf(standing),
    ...(round && { round }),
    ...reply,
    ...(phase === "over" && { messages: [...reply.messages, ...rounds.farewell()] }),
    ...pageOf(page, standing, round),
  };
}
