// A guess, from what was typed to the series' reply.
import type { GuessResult } from "../engine/game.ts";
import { tellGuess } from "../engine/narration.ts";
import { withGermanLetters } from "../words/german-letters.ts";
import { printable } from "../words/printable.ts";
import type { CheckedOptions } from "./checked-options.ts";
import type { DealtGame } from "./dealt-game.ts";
import { info, type Rounds, warning } from "./rounds.ts";
import type { Reply } from "./series-json.ts";
import type { SeriesErrorCode } from "./snapshot.ts";

/** Undefined if the game has no such move. */
type Move = (text: string) => GuessResult<string> | undefined;

export function refusal(code: SeriesErrorCode, message: string): Reply {
  return { messages: [warning(message)], error: { code, message } };
}

/** A guess that is too long may be a real word, or one letter, from a keyboard that has no `ö` or `ß`. */
function tryRespelling(text: string, move: Move, { language, isWord }: CheckedOptions): ReturnType<Move> {
  const isOtherLength = (result: ReturnType<Move>): boolean => result?.ok === false && result.code === "wrong-length";
  const asTyped = move(text);
  for (const meant of isOtherLength(asTyped) ? withGermanLetters(text, language) : []) {
    if (meant.length > 1 && !isWord(meant)) continue;
    const result = move(meant);
    if (!isOtherLength(result)) return result;
  }
  return asTyped;
}

/** The result shows the word as its list wrote it, which may not be how the winner typed it. */
function remarkOnWin(dealt: DealtGame, typed: string, { language, messages }: CheckedOptions): string | undefined {
  const countCapitals = (text: string): number => text.match(/\p{Lu}/gu)?.length ?? 0;
  const { guesses, secret } = dealt.view();
  const [guess = "", written] = [guesses.at(-1), dealt.written()];
  if (countCapitals(typed) < countCapitals(written)) return messages.series.needsCapital?.(written);
  return language.lower(guess) === secret ? undefined : messages.series.alsoRight?.(printable(typed.trim()));
}

export function playMove(dealt: DealtGame, rounds: Rounds, text: string, move: Move): Reply | undefined {
  const { game, messages } = rounds.options;
  const before = dealt.view();
  const result = tryRespelling(text, move, rounds.options);
  if (result === undefined) return undefined;
  const view = dealt.view();
  if (!result.ok) {
    const reply = refusal(result.code, result.message);
    // A refusal may show something, as Spell shows the first letter after another word.
    const hasShown = view.cells.some((cell, at) => cell !== before.cells[at]);
    return hasShown ? { ...reply, messages: [...reply.messages, ...rounds.save(dealt)] } : reply;
  }
  const hasNews = view.status === "playing" && view.guesses.length > before.guesses.length;
  const remark = view.status === "won" && dealt.isQuiz() ? remarkOnWin(dealt, text, rounds.options) : undefined;
  const told = [
    ...(hasNews ? [result.remark ?? tellGuess(view, game, messages)] : []),
    ...(remark ? [info(remark)] : []),
  ];
  return { messages: [...told.filter((each) => each.text !== ""), ...rounds.afterMove(dealt)] };
}
