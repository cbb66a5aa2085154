// One game of a series, as a snapshot shows it.
import { basicBoards } from "../engine/board.ts";
import { factsOf, type SeriesFacts } from "../engine/facts.ts";
import type { GameView } from "../engine/game.ts";
import { speak } from "../engine/narration.ts";
import { bundledGames } from "../games/catalogue.ts";
import { shareLines, shareOf } from "../sharing/share.ts";
import type { DailyRecap } from "../statistics/daily-recap.ts";
import type { CheckedOptions } from "./checked-options.ts";
import type { DealtGame } from "./dealt-game.ts";
import type { Outcome, Round } from "./snapshot.ts";

/** What the series adds to a game. */
export interface RoundContext extends Pick<SeriesFacts, "best">, Pick<Round, "list"> {
  readonly number: number;
  /** Sentences for the end of the game. */
  readonly remarks: readonly string[];
  readonly recap: DailyRecap | undefined;
}

function headlineOf({ status, guesses }: GameView<string>, { game, messages }: CheckedOptions): string {
  const says = messages.series;
  if (status !== "won") return status === "quit" ? says.gaveUp : says.lost;
  return game.plays === "words" ? says.wonWithWords(guesses.length) : says.wonWithLetters(guesses.length);
}

function outcomeOf(dealt: DealtGame, view: GameView<string>, context: RoundContext, options: CheckedOptions): Outcome {
  const { game, messages } = options;
  const [assisted, { ticket }] = [dealt.isAssisted(), dealt.notes];
  const says = messages.series;
  const [secret, definition] = [dealt.game.getSecret(), dealt.definition()];
  const share = shareOf(dealt.game, { games: [game], messages, assisted, daily: ticket.daily });
  const invitation = messages.sharing.invitation({
    game: game.name,
    code: share.code,
    evil: view.evil === true,
    bundled: bundledGames.includes(game),
  });
  return {
    headline: headlineOf(view, options),
    secret,
    written: dealt.written(),
    reveal: says.reveal(dealt.result()?.words?.map(({ word, written }) => written ?? word) ?? [dealt.written()]),
    ...(definition !== undefined && { definition }),
    assisted,
    lines: [
      ...(view.score === undefined ? [] : [says.score(view.score)]),
      ...(assisted ? [says.assisted] : []),
      ...context.remarks,
    ],
    share: {
      ...share,
      emoji: [...shareLines(share), ...invitation],
      plain: [...shareLines(share, "plain"), ...invitation],
    },
    ...(context.recap && { daily: context.recap }),
  };
}

export function describeRound(dealt: DealtGame, context: RoundContext, options: CheckedOptions): Round<string> {
  const { game, text, messages } = options;
  const view = dealt.view();
  const boards = basicBoards(view, game);
  const drawing = dealt.board();
  const { list, best } = context;
  const facts = factsOf(view, game, messages, {
    best,
    progress: list && messages.dealing.progress(list.word, list.size),
  });
  const [clue, preview] = [dealt.shownClue(), dealt.preview()];
  const question = drawing.shape === "quiz" ? (clue ?? messages.series.wordShown) : undefined;
  return {
    number: context.number,
    rules: text.rules(view),
    view,
    drawing,
    board: boards[0],
    boards,
    canSolve: view.status === "playing" && dealt.game.solve !== undefined,
    ...(list && { list }),
    facts,
    spoken: [question && `${preview ?? question}.`, speak(drawing, view, messages.board, facts)]
      .filter(Boolean)
      .join(" "),
    ...(question === undefined ? clue !== undefined && { clue } : { question }),
    ...(preview !== undefined && { preview }),
    ...(view.status !== "playing" && { outcome: outcomeOf(dealt, view, context, options) }),
  };
}
