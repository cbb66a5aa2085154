// The components that the first move of Tiles does not need. They are fetched together, when one is first drawn.
import type { ComponentProps, ComponentType } from "react";
import { loadStyles, onDemand } from "../on-demand.ts";

type Extras = typeof import("./extras.ts");
type Lazy<Name extends keyof Extras> = ComponentType<ComponentProps<Extras[Name]>>;

const extras = (): Promise<Extras> => import("./extras.ts");
const lazy = <Name extends keyof Extras>(name: Name): Lazy<Name> =>
  onDemand(async () => ({ default: (await extras())[name] as Lazy<Name> }));

export const Ask: Lazy<"Ask"> = lazy("Ask");
export const GiveUp: Lazy<"GiveUp"> = lazy("GiveUp");
export const Help: Lazy<"Help"> = lazy("Help");
export const LettersBoard: Lazy<"LettersBoard"> = lazy("LettersBoard");
export const Quiz: Lazy<"Quiz"> = lazy("Quiz");
export const Rack: Lazy<"Rack"> = lazy("Rack");
export const Result: Lazy<"Result"> = lazy("Result");
export const SeveralBoards: Lazy<"SeveralBoards"> = lazy("SeveralBoards");
export const Solve: Lazy<"Solve"> = lazy("Solve");

/** Fetches them ahead of need. A failure is reported when one of them is drawn. */
export function prefetch(): void {
  void Promise.allSettled([extras(), loadStyles()]);
}
