import type { MarkedLetter } from "@wordgames/core";
import type { BoardMessages } from "@wordgames/core/messages";
import { capital } from "@wordgames/core/words";
import type { ComponentChildren, CSSProperties } from "preact";

/** A style that sets custom properties. */
export function variables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

interface TileRowProps {
  readonly letters: readonly (Partial<MarkedLetter> & { readonly letter: string })[];
  readonly lang?: string;
  /** What a screen reader says of the row. Without it, the row is decoration. */
  readonly label?: string;
  /** What the row showed, if its tiles do not tell it. */
  readonly feedback?: string;
  readonly className?: string;
  /** Whether capitals count, and so are drawn as typed. */
  readonly strict?: boolean;
}

/** A mark is a shape as well as a colour: see styles/tiles.css. */
export function TileRow({ letters, lang, label, feedback, strict, className = "" }: TileRowProps): ComponentChildren {
  return (
    <span
      className={`row ${className}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dir="auto"
      translate={false}
    >
      {letters.map(({ letter, mark, slip }, at) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: a tile is its place in the row
          key={at}
          className={letter === "" ? "tile" : /^[ '-]$/.test(letter) && !slip ? "tile sign" : "tile filled"}
          data-mark={mark}
          data-slip={slip}
          style={variables({ at })}
        >
          {strict ? letter : capital(letter, lang)}
        </span>
      ))}
      {feedback && <span className="feedback">{feedback}</span>}
    </span>
  );
}

/** Each letter with its mark, in words. */
export function spokenTiles(row: readonly MarkedLetter[], marks: BoardMessages["marks"]): string[] {
  return row.map(({ letter, mark, slip }) => `${letter} ${marks[slip ?? mark]}`);
}
