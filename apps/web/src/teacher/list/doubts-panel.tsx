import { type OpenDoubt, openDoubts } from "@wordgames/application/classroom/shelf/doubts";
import type { Row } from "@wordgames/application/classroom/shelf/list";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "../use-texts.ts";
import type { ListProps } from "./use-list.ts";

const FIRST_ROWS = 6;
const MORE_ROWS = 50;

interface DoubtedRowsProps {
  readonly rows: readonly Row[];
  readonly onGoTo: (row: Row) => void;
}

/** The lines that a reason names are the file's, so each row is offered by its word. */
function DoubtedRows({ rows, onGoTo }: DoubtedRowsProps): ComponentChildren {
  const { doubts: says, words } = useTexts();
  const [shown, setShown] = useState(FIRST_ROWS);
  return (
    <div className="doubted-rows">
      {rows.slice(0, shown).map((row) => (
        <button
          key={row.id}
          type="button"
          className="chip"
          aria-label={says.goTo(printable(row.word, 30))}
          onClick={() => onGoTo(row)}
        >
          <bdi translate={false}>{printable(row.word, 30)}</bdi>
        </button>
      ))}
      {rows.length > shown && (
        <button type="button" className="chip" onClick={() => setShown(shown + MORE_ROWS)}>
          {words.showMore(rows.length - shown)}
        </button>
      )}
    </div>
  );
}

interface DoubtsPanelProps extends Omit<ListProps, "checked"> {
  readonly doubts: readonly OpenDoubt[];
  readonly onGoTo: (row: Row) => void;
}

/** The doubts that are left or, once she has accepted the list, the way to see them again. */
export function DoubtsPanel({ list, change, doubts, onGoTo }: DoubtsPanelProps): ComponentChildren {
  const { doubts: says } = useTexts();
  const { isAccepted = false } = list;
  if (isAccepted ? openDoubts({ ...list, isAccepted: false }).length === 0 : doubts.length === 0) return null;
  return (
    <section className={isAccepted ? "card stack doubts" : "card stack doubts open"}>
      {!isAccepted && <h2>{says.heading(doubts.length)}</h2>}
      {!isAccepted && (
        <ul className="stack">
          {doubts.map(({ reason, rows }) => (
            <li key={reason}>
              <p>{reason}</p>
              {rows.length > 0 && <DoubtedRows rows={rows} onGoTo={onGoTo} />}
            </li>
          ))}
        </ul>
      )}
      <p className="quiet" role="status">
        {isAccepted ? says.accepted : doubts.some(({ rows }) => rows.length > 0) && says.findRows}
      </p>
      {/* One button does both, so that it keeps the focus. */}
      <button type="button" className="button" onClick={() => change({ isAccepted: !isAccepted })}>
        {isAccepted ? says.showAgain : says.accept}
      </button>
    </section>
  );
}
