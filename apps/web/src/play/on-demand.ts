// All of play that the first move of a game of words does without.
import { type LazyExoticComponent, lazy } from "react";

type Extras = typeof import("./extras.ts");
type Lazy<Name extends keyof Extras> = LazyExoticComponent<Extras[Name]>;

export const loadExtras = (): Promise<Extras> => import("./extras.ts");

export const Ask: Lazy<"Ask"> = lazy(async () => ({ default: (await loadExtras()).Ask }));
export const GiveUp: Lazy<"GiveUp"> = lazy(async () => ({ default: (await loadExtras()).GiveUp }));
export const Help: Lazy<"Help"> = lazy(async () => ({ default: (await loadExtras()).Help }));
export const LettersBoard: Lazy<"LettersBoard"> = lazy(async () => ({ default: (await loadExtras()).LettersBoard }));
export const Result: Lazy<"Result"> = lazy(async () => ({ default: (await loadExtras()).Result }));
export const Solve: Lazy<"Solve"> = lazy(async () => ({ default: (await loadExtras()).Solve }));
export const Quiz: Lazy<"Quiz"> = lazy(async () => ({ default: (await loadExtras()).Quiz }));
