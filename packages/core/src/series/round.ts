// One game of a series, as a snapshot shows it.
import { basicBoards } from "../engine/board.ts";
import { factsOf } from "../engine/facts.ts";
import type { GameView } from "../engine/game.ts";
import { speak } from "../engine/narration.ts";
import { bundledGames } from "../games/catalogue.ts";
import { shareLines, shareOf } from "../sharing/share.ts";
import { type DailyRecap, dailyRecap } from "../statistics/daily-recap.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import type { CheckedOptions } from "./checked-options.ts";
import type { DealtGame } from "./dealt-game.ts";
import type { Rounds } from "./rounds.ts";
import type { Outcome, Round } from "./snapshot.ts";

function headlineOf(view: GameView<string>, { game, messages }: CheckedOptions): string {
  const [{ status, guesses }, says] = [view, messages.series];
  const words = game.scoresByWord ? game.results?.(view) : undefined;
  if (words && says.foundAll && says.foundSome) {
    const found = words.filter((word) => word.found).length;
    return status === "won" ? says.foundAll(found) : `${says.gaveUp} ${says.foundSome(found, words.length)}`;
  }
  if (status !== "won") return status === "quit" ? says.gaveUp : says.lost;
  return game.plays === "words" ? says.wonWithWords(guesses.length) : says.wonWithLetters(guesses.length);
}

function recapOf(dealt: DealtGame, rounds: Rounds): DailyRecap | undefined {
  const { game, games, keeper, messages } = rounds.options;
  const { player, daily, dailyList } = dealt.notes.ticket;
  if (daily === undefined || keeper?.dailyGames === undefined) return undefined;
  const now = rounds.now();
  // This game may not have been saved yet.
  const played = [...keeper.dailyGames(player), dealt.toRecord(now)];
  return dailyRecap(played, { game: game.name, day: daily, dailyList, lang: dealt.view().lang, now, games, messages });
}

function outcomeOf(dealt: DealtGame, view: GameView<string>, rounds: Rounds): Outcome {
  const { options, dealer, tally } = rounds;
  const { game, text, messages, define } = options;
  const assisted = dealt.isAssisted();
  const consolation = tally.consoledIn === tally.number && text.consolation?.(view);
  const says = messages.series;
  const { daily, dailyList } = dealt.notes.ticket;
  const share = shareOf(dealt.game, { games: [game], messages, define, assisted, daily, dailyList });
  const invitation = messages.sharing.invitation({
    game: game.name,
    code: share.code,
    codeWithResult: share.codeWithResult,
    evil: view.evil === true,
    bundled: bundledGames.includes(game),
  });
  const words = dealt.result()?.words;
  return withoutUndefined({
    headline: headlineOf(view, options),
    secret: dealt.game.getSecret(),
    written: dealt.written(),
    reveal: says.reveal(words?.map(({ word, written }) => written ?? word) ?? [dealt.written()]),
    words,
    definition: dealt.definition(),
    assisted,
    lines: [
      ...(view.score === undefined ? [] : [says.score(view.score)]),
      ...(assisted ? [says.assisted] : []),
      ...(consolation ? [consolation] : []),
      ...(dealer.spelling?.isAtEnd ? dealer.spelling.summary(options) : []),
    ],
    share: {
      ...share,
      emoji: [...shareLines(share), ...invitation],
      plain: [...shareLines(share, "plain"), ...invitation],
    },
    daily: recapOf(dealt, rounds),
  });
}

export function describeRound(dealt: DealtGame, rounds: Rounds): Round<string> {
  const { game, text, messages } = rounds.options;
  const { number, best = 0 } = rounds.tally;
  const view = dealt.view();
  const boards = basicBoards(view, game);
  const drawing = dealt.board();
  const list = rounds.dealer.spelling?.progress();
  const progress = list && messages.dealing.progress(list.word, list.size);
  const facts = factsOf(view, game, messages, { best, progress });
  const [clue, preview] = [dealt.shownClue(), dealt.preview()];
  const withoutClue = dealt.isOnlyHeard() ? messages.series.listen : messages.series.wordShown;
  const question = drawing.shape === "quiz" ? (clue ?? withoutClue) : undefined;
  const sentence = question === undefined ? undefined : dealt.shownSentence();
  const spoken = speak(drawing, view, messages.board, facts);
  return {
    number,
    rules: text.rules(view),
    view,
    drawing,
    board: boards[0],
    boards,
    canSolve: view.status === "playing" && dealt.game.solve !== undefined,
    ...(list && { list }),
    facts,
    spoken: [question && `${preview ?? question}.`, sentence, spoken].filter(Boolean).join(" "),
    ...(question === undefined ? clue !== undefined && { clue } : { question }),
    ...(sentence !== undefined && { sentence }),
    ...(preview !== undefined && { preview }),
    ...(view.status !== "playing" && { outcome: outcomeOf(dealt, view, rounds) }),
  };
}
