import { PlayerError } from "@wordgames/application";
import { Component, type ReactNode } from "react";
import { useSentences } from "../hooks/use-sentences.ts";
import { HOME } from "../routes.ts";
import { Screen } from "./screen.tsx";

/** A screen that says why there is no other. Without a sentence, something failed to load. */
export function Problem({ children }: { readonly children?: string }): ReactNode {
  const { texts } = useSentences();
  return (
    <Screen title={texts.problem.title} layout="page centred">
      <p role="alert">{children ?? texts.problem.notLoaded}</p>
      {children === undefined ? (
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {texts.problem.reload}
        </button>
      ) : (
        <a className="button primary" href={HOME}>
          {texts.home}
        </a>
      )}
    </Screen>
  );
}

/** Only a PlayerError has a message that is written for the player. */
export class Boundary extends Component<{ readonly children: ReactNode }, { readonly error?: unknown }> {
  override state: { readonly error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    return <Problem>{error instanceof PlayerError ? error.message : undefined}</Problem>;
  }
}
