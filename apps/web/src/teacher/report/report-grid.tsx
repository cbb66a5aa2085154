import { type ClassReport, misspellingsText, RESULT_SIGNS, type WordResult } from "@wordgames/core/report";
import type { ComponentChildren } from "preact";
import { useSentences } from "../../hooks/use-sentences.ts";

const RESULTS = ["right", "helped", "missed", "unplayed"] as const;

function Sign({ result }: { readonly result: WordResult | "unplayed" }): ComponentChildren {
  return (
    <span
      className="result-sign"
      data-result={result}
      role="img"
      aria-label={useSentences().messages.report.results[result]}
    >
      {RESULT_SIGNS[result]}
    </span>
  );
}

/** Pupils by words, and under them the commonest misspellings. */
export function ReportGrid({ report: { players, words } }: { readonly report: ClassReport }): ComponentChildren {
  const { report: says } = useSentences().messages;
  const misspelled = words.filter(({ misspellings }) => misspellings.length > 0);
  return (
    <>
      <ul className="legend" aria-hidden="true">
        {RESULTS.map((result) => (
          <li key={result}>
            <Sign result={result} /> {says.results[result]}
          </li>
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="class-grid" aria-label={says.title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{says.pupil}</th>
              {words.map(({ word, written }) => (
                <th key={word} scope="col">
                  <bdi translate={false}>{written}</bdi>
                </th>
              ))}
              <th scope="col" className="total">
                <bdi>{says.results.right}</bdi>
              </th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ player, results, counts }) => (
              <tr key={player}>
                <th scope="row">
                  <bdi translate={false}>{player}</bdi>
                </th>
                {words.map(({ word }) => (
                  <td key={word}>
                    <Sign result={results.get(word) ?? "unplayed"} />
                  </td>
                ))}
                <td className="total">{counts.right}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{says.results.missed}</th>
              {words.map(({ word, counts }) => (
                <td key={word}>{counts.missed}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {misspelled.length > 0 && (
        <>
          <h2>{says.misspellings}</h2>
          <ul className="misspellings" translate={false}>
            {misspelled.map((word) => (
              <li key={word.word}>
                <b dir="auto">{word.written}</b> <bdi>{misspellingsText(word)}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
