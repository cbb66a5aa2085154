import { PlayerError } from "@wordgames/application";
import { makeWorksheets, type Worksheets } from "@wordgames/application/worksheets/make";
import type { SheetRequest } from "@wordgames/application/worksheets/request";
import { useEffect, useState } from "preact/hooks";
import { useSentences } from "../../hooks/use-sentences.ts";
import { loadPack } from "../../words/load-pack.ts";
import { useWorksheetTexts } from "../use-texts.ts";

interface Outcome {
  /** What it answers. The last outcome stays until the next is ready, so that the preview does not blink. */
  readonly request?: SheetRequest;
  readonly sheets?: Worksheets;
  readonly fault?: string;
}

/** Makes sheets a puzzle at a time, and gives up on them when the request changes. Keep it the same between renders. */
export function useWorksheets(request: SheetRequest): Outcome {
  const [says, { locale }] = [useWorksheetTexts(), useSentences()];
  const [outcome, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    let isWanted = true;
    async function pause(): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted) throw new Error("Other sheets are wanted now.");
    }
    makeWorksheets({ loadPack, locale, says, pause }, request).then(
      (sheets) => isWanted && setOutcome({ request, sheets }),
      (error) =>
        isWanted && setOutcome({ request, fault: error instanceof PlayerError ? error.message : says.screen.failed }),
    );
    return () => {
      isWanted = false;
    };
  }, [request, says, locale]);
  return outcome;
}
