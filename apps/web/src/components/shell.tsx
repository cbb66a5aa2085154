import type { ComponentChildren } from "preact";
import { Suspense, useSyncExternalStore } from "preact/compat";
import { useLayoutEffect, useState } from "preact/hooks";
import { useMedia } from "../hooks/use-media.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { browserData } from "../storage/browser-data.ts";
import { useSettings } from "../storage/settings.ts";
import { IconButton } from "./icon.tsx";
import { Loading } from "./loading.tsx";
import { PageHost } from "./page-host.tsx";
import { QuestionDialog } from "./question.tsx";

interface ShellProps {
  /** False where a learning platform keeps the games, so that the browser's storage does not matter. */
  readonly usesStorage?: boolean;
  readonly children: ComponentChildren;
}

/** What goes round every screen: the look, any question, and the one warning that storage has failed. */
export function Shell({ usesStorage = true, children }: ShellProps): ComponentChildren {
  const { lang, texts } = useSentences();
  const settings = useSettings();
  const systemLook = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const look = settings.look === undefined || settings.look === "system" ? systemLook : settings.look;
  const systemContrast = useMedia("(prefers-contrast: more)");
  const contrast = settings["high-contrast"] ?? systemContrast;
  const animation = !useMedia("(prefers-reduced-motion)") && settings.animation !== false;
  const isFailing = useSyncExternalStore(browserData.subscribe, () => browserData.isFailing);
  const [isDismissed, setDismissed] = useState(false);
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    Object.assign(document.documentElement.dataset, { look, contrast, animation });
  }, [lang, look, contrast, animation]);
  return (
    <PageHost isAnimated={animation}>
      {usesStorage && isFailing && !isDismissed && (
        <div className="banner" role="alert">
          <p>{texts.notSaving}</p>
          <IconButton icon="close" label={texts.close} onClick={() => setDismissed(true)} />
        </div>
      )}
      <Suspense fallback={<Loading />}>{children}</Suspense>
      <QuestionDialog />
    </PageHost>
  );
}
