import { Box } from "ink";
import { type ReactElement, useSyncExternalStore } from "react";
import { type Size, wrapped } from "../drawing/drawing.ts";
import type { Arrangement } from "../layout/arrangement.ts";
import { arrangePicker, arrangeSetup } from "../layout/menu.ts";
import { drawPage } from "../layout/page.ts";
import { arrangeQuestion } from "../layout/question.ts";
import { layOut, SMALLEST } from "../layout/sheet.ts";
import { drawStats } from "../layout/stats.ts";
import type { App, Screen } from "../state/app.ts";
import { keysOf } from "../state/hints.ts";
import { DisplayContext, Frame, useDisplay } from "./frame.tsx";
import { Picture } from "./picture.tsx";
import { PlayScreen } from "./play-screen.tsx";
import { Scrolled } from "./scrolled.tsx";

function TooSmall({ window }: { readonly window: Size }): ReactElement {
  const [has, needs] = [window, SMALLEST].map(({ width, height }) => `${width}x${height}`);
  const text = `Window too small: it is ${has}, and the game needs ${needs}.`;
  return (
    <Box width={window.width} height={window.height}>
      <Picture drawing={wrapped(text, window.width).slice(0, window.height)} />
    </Box>
  );
}

function TopScreen({ app, screen }: { readonly app: App; readonly screen: Screen }): ReactElement {
  const { window, look } = useDisplay();
  const keys = keysOf(screen, app);
  const framed = (title: string, draw: (room: Size) => Arrangement): ReactElement => (
    <Frame title={title} sheet={layOut(window, keys, look, draw)} />
  );
  switch (screen.kind) {
    case "play":
      return <PlayScreen play={screen} keys={keys} />;
    case "picker":
      return framed(screen.title ?? "Word games", (room) => arrangePicker(screen, app.messages, room, look));
    case "setup":
      return framed(screen.entry.label, (room) => arrangeSetup(screen, app.messages, room, look));
    case "naming":
      return framed("New player", (room) => arrangeQuestion(screen, room, look));
    case "reader": {
      const { page, scroll } = screen;
      return <Scrolled title={page.title} draw={(width) => drawPage(page, width, look)} scroll={scroll} keys={keys} />;
    }
    case "stats": {
      const draw = (width: number) => drawStats(screen, width, look);
      return (
        <Scrolled title="Statistics" aside={screen.shown?.player} draw={draw} scroll={screen.scroll} keys={keys} />
      );
    }
  }
}

export function Root({ app, size }: { readonly app: App; readonly size: () => Size }): ReactElement | null {
  useSyncExternalStore(app.subscribe, app.getVersion);
  const { screen, look } = app;
  const window = size();
  if (screen === undefined) return null;
  if (window.width < SMALLEST.width || window.height < SMALLEST.height) return <TooSmall window={window} />;
  return (
    <DisplayContext value={{ window, look }}>
      <TopScreen app={app} screen={screen} />
    </DisplayContext>
  );
}
