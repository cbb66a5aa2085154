import type { ComponentChildren, ComponentType } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useMemo } from "preact/hooks";
import { useMedia } from "../hooks/use-media.ts";
import { Keys } from "../keys.ts";
import { type Host, HostContext } from "../play/host.ts";
import { browserData } from "../storage/browser-data.ts";
import { Loading } from "./loading.tsx";

function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>): ComponentType<Props> {
  const Loaded: ComponentType<Props> = lazy(load);
  return (props) => (
    <Suspense fallback={<Loading />}>
      <Loaded {...props} />
    </Suspense>
  );
}

const PAGE: Pick<Host, "keys" | "grids" | "voices"> = {
  keys: new Keys(window),
  // The other games do not fetch these two, or their styles.
  grids: {
    crossword: onDemand(() => import("../play/crossword/crossword.tsx")),
    search: onDemand(() => import("../play/word-search/word-search.tsx")),
  },
  voices: { get: () => browserData.value("voices"), set: (voices) => void browserData.writeValues({ voices }) },
};

interface PageHostProps extends Pick<Host, "isAnimated"> {
  readonly children: ComponentChildren;
}

/** Gives the play screen the whole page. */
export function PageHost({ isAnimated, children }: PageHostProps): ComponentChildren {
  const isWide = useMedia("(min-width: 52rem) and (min-height: 30.01rem)");
  const host = useMemo(() => ({ ...PAGE, isAnimated, isWide }), [isAnimated, isWide]);
  return <HostContext value={host}>{children}</HostContext>;
}
