import { openDoubts, reasonsByRow } from "@wordgames/application/classroom/shelf/doubts";
import type { ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";

const FIRST_ENTRIES = 5;

interface DoubtsQuestionProps {
  readonly list: ShelfList;
  readonly onCorrect?: () => void;
  readonly onGoOn: () => void;
}

/** A list's first entries and its doubts, with the choice of going back to its words or going on. */
export function DoubtsQuestion({ list, onCorrect, onGoOn }: DoubtsQuestionProps): ComponentChildren {
  const { doubts: says } = useTexts();
  const doubts = openDoubts(list);
  const marked = reasonsByRow(doubts);
  const entries = list.rows.filter(({ word }) => word.trim());
  return (
    <>
      <table className="first-entries">
        <caption>{says.firstEntries(entries.length)}</caption>
        <thead>
          <tr>
            <th scope="col">{says.word}</th>
            <th scope="col">{says.clue}</th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, FIRST_ENTRIES).map(({ id, word, clue }) => (
            <tr key={id} className={marked.has(id) ? "doubted" : undefined}>
              <th scope="row">
                <bdi translate={false}>{word}</bdi> {marked.has(id) && <span className="doubt-mark">{says.mark}</span>}
              </th>
              <td dir="auto" translate={false}>
                {printable(clue, 120)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{says.heading(doubts.length)}</h3>
      <ul className="stack">
        {doubts.map(({ reason, rows }) => (
          <li key={reason}>
            <p>{reason}</p>
            {/* The reason also counts the rows that she has corrected since. */}
            <bdi className="lead" translate={false}>
              {printable(rows.map(({ word }) => printable(word, 30)).join(", "), 160)}
            </bdi>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <a className="button primary" href={stepAddress("words", list.id)} onClick={onCorrect}>
          {says.correct}
        </a>
        <button type="button" className="button" onClick={onGoOn}>
          {says.goOn}
        </button>
      </div>
    </>
  );
}
