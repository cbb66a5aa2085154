import type { ComponentChildren } from "preact";
import { useSentences } from "../hooks/use-sentences.ts";

export function Loading(): ComponentChildren {
  return (
    <p className="loading" role="status">
      {useSentences().texts.loading}
    </p>
  );
}
