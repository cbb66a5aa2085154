import type { Entry } from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../components/icon.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { keepFocus } from "../keyboard.tsx";
import { panTo } from "../squares/panning.ts";

export const DIRECTIONS: readonly Entry["direction"][] = ["across", "down"];

/** A clue with more characters than this is set smaller, to fit the bar. */
const LONG_CLUE = 80;

const lineOf = ({ label, clue, lengths }: Pick<Entry, "label" | "clue" | "lengths">): string =>
  `${label} ${clue} (${lengths})`;

export function longestLine({ entries }: CrosswordBoard): string {
  return entries.map(lineOf).reduce((longest, line) => (line.length > longest.length ? line : longest));
}

type ClueProps = Pick<Entry, "clue" | "lengths"> & { readonly lang: string };

function ClueText({ clue, lengths, lang }: ClueProps): ComponentChildren {
  return (
    <span lang={lang} dir="auto" translate={false}>
      {clue} <span className="lengths">({lengths})</span>
    </span>
  );
}

interface ClueBarProps extends ClueProps, Pick<Entry, "label"> {
  readonly id: string;
  /** The longest of all the clues, as `lineOf` writes it. */
  readonly longest: string;
  readonly onStep: (type: "previous" | "next") => void;
}

/** The current clue, between the buttons that lead to its neighbours. */
export const ClueBar: (props: ClueBarProps) => ComponentChildren = memo(
  ({ id, label, longest, onStep, ...clue }: ClueBarProps) => {
    const { grids } = usePlaySentences().texts;
    const step = (type: "previous" | "next"): ComponentChildren => (
      <button
        type="button"
        aria-label={grids[type]}
        title={grids[type]}
        onMouseDown={keepFocus}
        onClick={() => onStep(type)}
      >
        <Icon name={type === "next" ? "forward" : "back"} />
      </button>
    );
    return (
      <div className={longest.length > LONG_CLUE ? "clue-bar long" : "clue-bar"} data-longest={longest}>
        {step("previous")}
        <p id={id} className={lineOf({ label, ...clue }).length > LONG_CLUE ? "long" : undefined}>
          <b>{label}</b> <ClueText {...clue} />
        </p>
        {step("next")}
      </div>
    );
  },
);

interface ListedClueProps extends ClueProps, Pick<Entry, "id" | "number" | "isFull"> {
  readonly isCurrent: boolean;
  readonly onChoose: (id: string) => void;
}

const ListedClue = memo(({ id, number, isFull, isCurrent, onChoose, ...clue }: ListedClueProps) => {
  const { grids } = usePlaySentences().texts;
  return (
    <li>
      <button
        type="button"
        className={isCurrent ? "usual" : undefined}
        aria-current={isCurrent}
        data-full={isFull}
        onMouseDown={keepFocus}
        onClick={() => onChoose(id)}
      >
        <b>{number}</b> <ClueText {...clue} />
        {isFull && <span className="unseen">, {grids.filled}</span>}
      </button>
    </li>
  );
});

interface ClueListsProps {
  readonly board: CrosswordBoard;
  readonly current: Entry;
  readonly lang: string;
  readonly onChoose: (id: string) => void;
}

export function ClueLists({ board, current, lang, onChoose }: ClueListsProps): ComponentChildren {
  const lists = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the element is found by the mark that this gives it
  useEffect(() => {
    const clue = lists.current?.querySelector("[aria-current=true]");
    const list = clue?.closest("ol");
    if (clue && list) panTo(list, clue);
  }, [current.id]);
  return (
    <div ref={lists} className="clue-lists">
      {DIRECTIONS.map((direction) => {
        const entries = board.entries.filter((entry) => entry.direction === direction);
        return (
          entries.length > 0 && (
            <section key={direction}>
              <h2>{board.headings[direction]}</h2>
              <ol>
                {entries.map(({ id, number, clue, lengths, isFull }) => (
                  <ListedClue
                    key={id}
                    {...{ id, number, clue, lengths, isFull, lang, onChoose }}
                    isCurrent={id === current.id}
                  />
                ))}
              </ol>
            </section>
          )
        );
      })}
    </div>
  );
}
