// A series as a snapshot shows it.
import { titleWithList } from "../engine/messages.ts";
import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import { TYPED } from "./commands.ts";
import { helpPage, reviewPage } from "./pages.ts";
import { describeRound } from "./round.ts";
import { info, type Rounds } from "./rounds.ts";
import type { Reply } from "./series-json.ts";
import type { Action, ActionType, Round, SeriesPhase, SeriesSnapshot } from "./snapshot.ts";

export function actionsOf({ options: { game, messages, commands }, current }: Rounds, phase: SeriesPhase): Action[] {
  const says = messages.series;
  // A language's own letter for yes comes before `y`, and before `s` for sharing.
  const typed = { ...TYPED, "play-again": says.yes.find(({ length }) => length === 1) ?? TYPED["play-again"] };
  const offer = (...types: (ActionType | false | undefined)[]): Action[] =>
    types.flatMap((type) => (type ? { type, command: typed[type], label: says.actions[type] } : []));
  const hasClue = !game.givesClues && current?.definition() !== undefined;
  if (phase === "over") return [];
  if (phase === "result") return offer("play-again", "stop", game.feedback && "review", "share");
  if (phase === "playing" && commands === false) return offer("help");
  if (phase === "playing") return offer("help", hasClue && "clue", (game.feedback || game.hint) && "hint", "give-up");
  return [...offer("help"), { type: "stop", command: TYPED["give-up"], label: says.actions.leave }];
}

function promptOf({ options, dealer }: Rounds, phase: SeriesPhase, round?: Round<string>): string {
  const { game, text, messages } = options;
  const says = messages.series;
  if (phase === "name") return game.names?.prompt(messages) ?? "";
  if (phase === "secret") return says.askSecret;
  if (phase === "result") return dealer.spelling?.question(messages.dealing) ?? says.askAgain;
  if (phase === "over" || round === undefined) return "";
  if (round.preview !== undefined) return says.askReady;
  if (text.prompt !== undefined) return text.prompt;
  if (round.question !== undefined) return says.askSpelling;
  return game.plays === "letters" ? says.askLetter : says.askWord(round.view.length);
}

function pageOf(page: Reply["page"], rounds: Rounds, round?: Round<string>): Pick<SeriesSnapshot, "page" | "review"> {
  const { options } = rounds;
  if (page === "help") return { page: helpPage(options, round?.view) };
  const review = page === "review" && rounds.current?.review();
  if (review) return { page: reviewPage(review, options), review };
  const lines = page && round?.outcome?.share[page === "share" ? "emoji" : "plain"];
  return lines ? { page: { kind: "share", title: options.messages.sharing.title, lines } } : {};
}

function farewell(rounds: Rounds): string[] {
  const { options, current, dealer, tally } = rounds;
  const says = options.messages.series;
  const player = tally.player === DEFAULT_PLAYER_NAME ? undefined : tally.player;
  const lines: string[] = [];
  if (current?.view().status === "playing") {
    if (rounds.isSaved()) lines.push(says.gameSaved(player));
  } else if (dealer.spelling?.isAtEnd === false) {
    lines.push(...dealer.spelling.summary(options));
    if (rounds.isSaved()) lines.push(says.placeSaved(player));
  }
  if (tally.best !== undefined) lines.push(says.highestScore(tally.best));
  return [...lines, says.farewell(player)];
}

export function describeSeries(rounds: Rounds, phase: SeriesPhase, { page, ...reply }: Reply): SeriesSnapshot<string> {
  const { options, current } = rounds;
  const round = current && describeRound(current, rounds);
  // A game that is dealt speaks for itself: a daily puzzle may have been begun under other options.
  const { evil = false, fair = false, hard = false } = round ? { ...round.view, fair: !!round.view.bank } : options;
  const { daily, dailyList } = current?.notes.ticket ?? options.puzzle ?? {};
  return {
    phase,
    game: options.game.name,
    title: options.messages.series.title({
      title: titleWithList(options.text.title, dailyList),
      evil,
      fair,
      hard,
      daily,
    }),
    player: rounds.playerName,
    prompt: promptOf(rounds, phase, round),
    actions: actionsOf(rounds, phase),
    ...(round && { round }),
    ...reply,
    ...(phase === "over" && { messages: [...reply.messages, ...farewell(rounds).map(info)] }),
    ...pageOf(page, rounds, round),
  };
}
