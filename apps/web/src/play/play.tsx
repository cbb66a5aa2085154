import type { ComponentChildren } from "preact";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { HOME } from "../routes.ts";
import { useSettings } from "../storage/settings.ts";
import { SeriesView, type SeriesViewProps } from "./series-view.tsx";

export interface PlayProps extends Omit<SeriesViewProps, "renderFrame" | "ending"> {
  /** Where the arrow leads: home, unless it is given. With null there is no arrow. */
  readonly back?: string | null;
}

/** A series of games, as a whole screen. Unless a `figure` is given, it draws the player's own choice. */
export function Play({ figure, back, ...props }: PlayProps): ComponentChildren {
  const { texts } = useSentences();
  const settings = useSettings();
  const home = (
    <a className="button primary" href={HOME}>
      {texts.home}
    </a>
  );
  return (
    <SeriesView
      {...props}
      figure={figure ?? settings.figure}
      renderFrame={(framed) => <Screen {...framed} back={back} />}
      ending={back !== null && home}
    />
  );
}
