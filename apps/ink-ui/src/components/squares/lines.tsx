// biome-ignore-all lint/suspicious/noArrayIndexKey: a line or a run has no identity but its place.
import { isDeepStrictEqual } from "node:util";
import { Text } from "ink";
import { memo, type ReactElement } from "react";
import type { Run } from "./grid-lines.ts";

function merged(runs: readonly Run[]): Run[] {
  const fewer: Run[] = [];
  for (const run of runs.filter(({ text }) => text !== "")) {
    const last = fewer.at(-1);
    if (last && last.style === run.style) fewer[fewer.length - 1] = { ...last, text: last.text + run.text };
    else fewer.push(run);
  }
  return fewer;
}

/** A key changes few lines, and Ink measures again only those that render again. */
const Line = memo(function Line({ runs }: { readonly runs: readonly Run[] }) {
  return (
    <Text>
      {runs.map(({ text, style }, at) => (
        <Text key={at} {...style}>
          {text}
        </Text>
      ))}
    </Text>
  );
}, isDeepStrictEqual);

export function Lines({ lines }: { readonly lines: readonly (readonly Run[])[] }): ReactElement[] {
  return lines.map((runs, at) => <Line key={at} runs={merged(runs)} />);
}
