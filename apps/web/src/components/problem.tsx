import { PlayerError } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { useSentences } from "../hooks/use-sentences.ts";
import { isLoadError } from "../network/fetching.ts";
import { useLatestBuild } from "../network/offline.ts";
import { reloadWhenReachable } from "../network/reloading.ts";
import { HOME } from "../routes.ts";
import { Screen } from "./screen.tsx";

interface ProblemProps {
  readonly children: string;
  /** Where its button leads. A pupil's list has no home. */
  readonly way?: "home" | "reload" | "none";
}

/** A screen that says why there is no other. */
export function Problem({ children, way = "home" }: ProblemProps): ComponentChildren {
  const { texts } = useSentences();
  useLatestBuild();
  return (
    <Screen title={texts.problem.title} back={way === "none" ? null : HOME} layout="page centred">
      <p role="alert">{children}</p>
      {way === "reload" && (
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {texts.problem.reload}
        </button>
      )}
      {way === "home" && (
        <a className="button primary" href={HOME}>
          {texts.home}
        </a>
      )}
    </Screen>
  );
}

/** Shows what went wrong in place of its children. Only a PlayerError has a message that is written for the player. */
export function Boundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const { problem } = useSentences().texts;
  const [error] = useErrorBoundary();
  const isNotLoaded = isLoadError(error);
  useEffect(() => {
    if (isNotLoaded) void reloadWhenReachable();
  }, [isNotLoaded]);
  if (error === undefined) return children;
  if (error instanceof PlayerError) return <Problem>{error.message}</Problem>;
  return <Problem way="reload">{isNotLoaded ? problem.notLoaded : problem.broken(String(error))}</Problem>;
}
