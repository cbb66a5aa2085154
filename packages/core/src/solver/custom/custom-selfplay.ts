import type { FeedbackFunction, FeedbackKind } from "../../engine/feedback.ts";
import { familiesOf, feedbackOf } from "../feedback.ts";
import type { PlayOut } from "../play-out.ts";
import { chooseByTrial } from "./choose-by-trial.ts";

export function playOutByTrial(feedback: FeedbackKind | FeedbackFunction, playOut: PlayOut): void {
  const { language, allowed, report } = playOut;
  const guesses = [...playOut.words, ...playOut.guesses];

  function play(words: readonly string[], earlier: readonly string[], opener?: string): void {
    const guess = opener ?? chooseByTrial({ feedback, language, words, guesses, left: allowed - earlier.length });
    const [played, letters] = [[...earlier, guess], language.split(guess)];
    for (const family of familiesOf(words, (word) => feedbackOf(feedback, letters, language.split(word), language))) {
      if (!family.hit && played.length < allowed) play(family.words, played);
      else for (const secret of family.words) report({ secret, guesses: played, won: family.hit, used: played.length });
    }
  }

  play(playOut.words, [], playOut.opener);
}
