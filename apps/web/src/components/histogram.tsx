import type { HistogramBin } from "@wordgames/core/statistics";
import type { ComponentChildren } from "preact";
import { variables } from "./tiles.tsx";

interface HistogramProps {
  readonly title: string;
  /** A bar with a note stands out. */
  readonly bins: readonly (HistogramBin & { readonly note?: string })[];
}

export function Histogram({ title, bins }: HistogramProps): ComponentChildren {
  const most = Math.max(1, ...bins.map(({ count }) => count));
  return (
    <table className="histogram">
      <caption>{title}</caption>
      <tbody>
        {bins.map(({ label, count, note }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span
                className={note ? "bar own" : count > 0 ? "bar" : "bar none"}
                style={variables({ share: count / most })}
              >
                {note && <small>{note} · </small>}
                {count}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
