import type { Review } from "@wordgames/core/coach";
import type { ComponentChildren } from "preact";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { spokenTiles, TileRow, variables } from "./tiles.tsx";

function Meter({ label, value }: { readonly label: string; readonly value: number | null }): ComponentChildren {
  if (value === null) return null;
  return (
    <span className="meter" style={variables({ share: value / 100 })}>
      {label} <b>{value}</b>
    </span>
  );
}

/** A game move by move, as the coach sees it. */
export function ReviewView({ review, lang }: { readonly review: Review; readonly lang?: string }): ComponentChildren {
  const { messages } = usePlaySentences();
  const { headings } = messages.review;
  return (
    <>
      <ol className="review">
        {review.moves.map(({ guess, row, feedback, before, after, skill, luck, comments }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a move is its place in the game
          <li key={at} className={at === review.weakest ? "card weakest" : "card"}>
            <TileRow
              letters={row}
              feedback={feedback}
              lang={lang}
              label={messages.board.spokenRow(
                at + 1,
                guess,
                feedback ? [feedback] : spokenTiles(row, messages.board.marks),
              )}
            />
            <span className="narrowing">
              <span>
                {headings.before} <b>{before}</b>
              </span>{" "}
              <span>
                {headings.after} <b>{after}</b>
              </span>
            </span>
            <span className="meters">
              <Meter label={headings.skill} value={skill} />
              <Meter label={headings.luck} value={luck} />
            </span>
            <p translate={false}>{comments.join(" ")}</p>
          </li>
        ))}
      </ol>
      {review.summary.map((line) => (
        <p key={line} className="quiet" translate={false}>
          {line}
        </p>
      ))}
    </>
  );
}
