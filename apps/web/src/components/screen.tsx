import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useSentences } from "../hooks/use-sentences.ts";
import { HOME } from "../routes.ts";
import { IconButton } from "./icon.tsx";

interface ScreenProps {
  readonly title: string;
  /** Drawn in place of the title. */
  readonly heading?: ComponentChildren;
  /** Where the arrow leads: home, unless it is given. With null there is no arrow. */
  readonly back?: string | null;
  /** What stands in place of an arrow. */
  readonly start?: ComponentChildren;
  /** Buttons for the other end of the header. */
  readonly tools?: ComponentChildren;
  /** The class of the main part: `page` is one readable column, and `page wide` a broader one. */
  readonly layout?: string;
  /** The game whose colour it takes. */
  readonly game?: string;
  readonly children: ComponentChildren;
}

/** Back should find a long menu where it was left. The browser's own attempt comes before the screen is drawn. */
function keepScroll({ target }: MouseEvent): void {
  if ((target as Element).closest("a")) history.replaceState({ ...history.state, scroll: scrollY }, "");
}

/** A header, and the main part. On arrival the focus goes to the heading, as a screen reader expects of a new page. */
export function Screen({
  title,
  heading,
  back = HOME,
  start,
  tools,
  layout = "page",
  game,
  children,
}: ScreenProps): ComponentChildren {
  const { texts } = useSentences();
  const top = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
    scrollTo(0, history.state?.scroll ?? 0);
  }, []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <header data-game={game}>
        <div>
          {back === null ? (
            start
          ) : (
            <IconButton icon="back" label={back === HOME ? texts.home : texts.back} href={back} />
          )}
        </div>
        <h1 ref={top} tabIndex={-1}>
          {heading ?? title}
        </h1>
        <div>{tools}</div>
      </header>
      <main className={layout} data-game={game} onClickCapture={keepScroll}>
        {children}
      </main>
    </>
  );
}
