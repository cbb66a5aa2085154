// All that is drawn in the element's shadow root.
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { useMedia } from "../hooks/use-media.ts";
import { SentencesContext } from "../hooks/use-sentences.ts";
import type { Keys } from "../keys.ts";
import { useRoom } from "../play/use-room.ts";
import { send } from "./events.ts";
import { GameView, type GameViewProps } from "./game-view.tsx";
import { useOpened } from "./use-opened.ts";
import type { WordGameOptions } from "./word-game.d.ts";

interface ViewProps {
  readonly element: HTMLElement;
  readonly options: WordGameOptions;
  readonly keys: Keys;
}

/** As crossword.css has it, in pixels. */
const WIDE = { width: 832, height: 481 };

function Problem({ element, error }: Pick<ViewProps, "element"> & { readonly error: unknown }): ComponentChildren {
  const message = error instanceof Error ? error.message : String(error);
  useEffect(() => send(element, "wordgame-error", { message }), [element, message]);
  return (
    <p className="notice problem" role="alert">
      {message}
    </p>
  );
}

type ContentProps = ViewProps & Pick<GameViewProps, "isAnimated" | "isWide">;

function Content({ element, options, ...surroundings }: ContentProps): ComponentChildren {
  const [{ says, opened, error }, openAgain] = useOpened(element, options);
  // A site's own game may throw while it is drawn.
  const [fault = error] = useErrorBoundary();
  return (
    <div className="content" lang={says.lang}>
      <SentencesContext value={says}>
        {fault !== undefined ? (
          <Problem element={element} error={fault} />
        ) : opened ? (
          <GameView opened={opened} figure={options.figure} onOpen={openAgain} {...surroundings} />
        ) : (
          <Loading />
        )}
      </SentencesContext>
    </div>
  );
}

/** React gives a new array at each render, so it is the contents that tell whether this is another game. */
function identityOf({ game, look: _, figure: __, ...others }: WordGameOptions): string {
  return JSON.stringify([typeof game === "object" ? [game.name] : game, others]);
}

export function View(props: ViewProps): ComponentChildren {
  const { game, look } = props.options;
  const [frame, room] = useRoom();
  const prefersDark = useMedia("(prefers-color-scheme: dark)");
  const contrast = useMedia("(prefers-contrast: more)");
  const isAnimated = !useMedia("(prefers-reduced-motion)");
  return (
    <div
      className="box"
      data-look={look === "dark" || (look === "system" && prefersDark) ? "dark" : "light"}
      data-contrast={contrast}
      data-animation={isAnimated}
      data-game={typeof game === "string" ? game : undefined}
    >
      <div ref={frame} className="frame" tabIndex={-1}>
        <Content
          key={identityOf(props.options)}
          {...props}
          isAnimated={isAnimated}
          isWide={room.width >= WIDE.width && room.height >= WIDE.height}
        />
      </div>
    </div>
  );
}
