// All of play that the first move of a game of words does without. It is one file to fetch.
import type { ComponentProps, ComponentType } from "react";
import { loadStyles, onDemand } from "../on-demand.ts";

type Extras = typeof import("./extras.ts");
type Later<Name extends keyof Extras> = ComponentType<ComponentProps<Extras[Name]>>;

const extras = (): Promise<Extras> => import("./extras.ts");

export const Ask: Later<"Ask"> = onDemand(async () => ({ default: (await extras()).Ask }));
export const GiveUp: Later<"GiveUp"> = onDemand(async () => ({ default: (await extras()).GiveUp }));
export const Help: Later<"Help"> = onDemand(async () => ({ default: (await extras()).Help }));
export const LettersBoard: Later<"LettersBoard"> = onDemand(async () => ({ default: (await extras()).LettersBoard }));
export const Quiz: Later<"Quiz"> = onDemand(async () => ({ default: (await extras()).Quiz }));
export const Result: Later<"Result"> = onDemand(async () => ({ default: (await extras()).Result }));
export const Solve: Later<"Solve"> = onDemand(async () => ({ default: (await extras()).Solve }));

/** Fetches them ahead of need. A failure is reported when one of them is drawn. */
export function prefetch(): void {
  void Promise.allSettled([extras(), loadStyles()]);
}
