// The pages that a series shows, as text for a front end that does not draw them in its own way.

import type { Review } from "../coach/review.ts";
import type { GameView } from "../engine/game.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import type { CheckedOptions } from "./checked-options.ts";
import { TYPED } from "./commands.ts";
import { type SeriesSections, seriesSections } from "./messages.ts";
import type { Page } from "./snapshot.ts";

export function helpPage(options: CheckedOptions, view: GameView<string> | undefined): Page {
  const { game, text, messages, commands: hasAids = true } = options;
  const says = messages.series;
  const lacks = {
    solve: game.plays !== "letters",
    clue: !hasAids || game.givesClues,
    hint: !hasAids || (!game.feedback && !game.hint),
    "give-up": !hasAids,
    review: !game.feedback,
  };
  const commands = (Object.keys(says.help) as (keyof typeof says.help)[]).filter(
    (type) => !lacks[type as keyof typeof lacks],
  );
  const footer = lacks.clue && lacks.hint ? says.helpFooter : `${says.helpFooter} ${says.helpAssists}`;
  return {
    kind: "help",
    title: says.helpTitle(text.title),
    table: [
      says.helpHeadings,
      ...Object.entries((hasAids && text.commands) || {}).map(([name, help]) => [`/${name}`, help]),
      ...commands.map((type) => [TYPED[type], (type === "hint" && text.hintHelp) || says.help[type]]),
    ],
    lines: [...(view ? text.rules(view) : [`${text.summary}.`]), ...(text.notes ?? []), footer],
  };
}

export function reviewPage({ moves, summary }: Review, options: SentenceOptions<SeriesSections>): Page {
  const { title, headings } = sentences(seriesSections, options).review;
  const rows = moves.map(({ guess, before, after, coach, skill, luck }) =>
    [guess, before, after, coach, skill ?? "-", luck ?? "-"].map(String),
  );
  const { move, before, after, coach, skill, luck } = headings;
  return {
    kind: "review",
    title,
    ...(rows.length > 0 && { table: [[move, before, after, coach, skill, luck], ...rows] }),
    lines: [...moves.map(({ guess, comments }) => `${guess}: ${comments.join(" ")}`), ...summary],
  };
}
