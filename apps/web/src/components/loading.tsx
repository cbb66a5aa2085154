import type { ComponentChildren } from "preact";
import { usePlaySentences } from "../hooks/use-sentences.ts";

export function Loading(): ComponentChildren {
  return (
    <p className="loading" role="status">
      {usePlaySentences().texts.loading}
    </p>
  );
}
