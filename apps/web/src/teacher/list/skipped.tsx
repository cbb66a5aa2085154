import type { Reading, ShelfList } from "@wordgames/application/classroom/shelf/list";
import { lacksGroups, withGroupsOf } from "@wordgames/application/classroom/shelf/old-groups";
import { changeList, shelfOf } from "@wordgames/application/classroom/shelf/shelf";
import { addingSkipped } from "@wordgames/application/classroom/shelf/skipped";
import type { SkippedEntry } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useBinder } from "../binder.tsx";
import { useTexts } from "../use-texts.ts";
import { groupedRowsIn, groupOfSkipped } from "./read-again.ts";
import { useReadOptions } from "./use-reader.tsx";

interface SkippedProps {
  readonly list: ShelfList;
  readonly reading: Reading;
  /** What the list was read from, if that is kept. */
  readonly bytes: Uint8Array | undefined;
}

/** The entries that the reader left out, each with a button that adds it. */
export function Skipped({ list, reading, bytes }: SkippedProps): ComponentChildren {
  const [{ reading: says }, binder, options] = [useTexts(), useBinder(), useReadOptions()];
  const { skipped, skippedCount } = reading;

  async function add(entry: SkippedEntry): Promise<void> {
    // If the reader cannot be fetched, the entry is still added, in no group.
    const group = bytes && (await groupOfSkipped(entry, bytes, reading, options).catch(() => undefined));
    const asRead = bytes && group && lacksGroups(list) ? await groupedRowsIn(bytes, reading, options) : undefined;
    // She may have typed meanwhile.
    const latest = shelfOf(binder).find(({ id }) => id === list.id) ?? list;
    const rows = asRead && lacksGroups(latest) ? withGroupsOf(latest.rows, asRead) : latest.rows;
    await changeList(binder, list.id, addingSkipped({ ...latest, rows }, entry, group));
  }

  return (
    <details className="skipped" open={skippedCount <= 5}>
      <summary>{says.skipped(skippedCount)}</summary>
      <ul>
        {skipped.map((entry, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one line may hold the same entry twice
          <li key={at}>
            <p>
              <bdi translate={false}>{entry.text}</bdi>{" "}
              <span className="quiet">{says.skippedBecause(entry.line, entry.reason)}</span>
            </p>
            <button type="button" className="chip" aria-label={says.addNamed(entry.text)} onClick={() => add(entry)}>
              {says.add}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
