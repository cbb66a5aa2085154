import { openDoubts, reasonsByRow } from "@wordgames/application/classroom/shelf/doubts";
import { changeList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useBinder } from "../binder.tsx";
import { stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";

const FIRST_ENTRIES = 5;

interface DoubtsFirstProps {
  readonly list: ShelfList;
  /** Whatever is made from the list. */
  readonly children: ComponentChildren;
}

/** While a list has doubts, its first entries and the doubts stand in place of anything that is made from it. */
export function DoubtsFirst({ list, children }: DoubtsFirstProps): ComponentChildren {
  const [binder, { doubts: says }] = [useBinder(), useTexts()];
  const doubts = openDoubts(list);
  if (doubts.length === 0) return children;
  const marked = reasonsByRow(doubts);
  const entries = list.rows.filter(({ word }) => word.trim());

  function goOn(): void {
    void changeList(binder, list.id, { isAccepted: true });
    // The button goes, so the focus starts again from the top, as on a new screen.
    document.querySelector("h1")?.focus();
  }

  return (
    <section className="card stack narrow doubts open">
      <h2>{says.ask}</h2>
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
        <a className="button primary" href={stepAddress("words", list.id)}>
          {says.correct}
        </a>
        <button type="button" className="button" onClick={goOn}>
          {says.goOn}
        </button>
      </div>
    </section>
  );
}
