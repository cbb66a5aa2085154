import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import type { KeyHint } from "./key-hints.tsx";
import { Screen, type ScreenProps } from "./screen.tsx";
import { ScrollView, useScroll } from "./scroll-view.tsx";

/** A screen whose body may be longer than the window. */
export function ScrollScreen({ hints, children, ...props }: ScreenProps): ReactElement {
  const { glyphs, text } = useTheme();
  const scroll = useScroll();
  const scrolling: KeyHint[] = scroll.limit > 0 ? [[glyphs.upDown ?? text.keys.upDown, text.does.scroll]] : [];
  return (
    <Screen {...props} hints={[...scrolling, ...hints]}>
      <ScrollView scroll={scroll}>{children}</ScrollView>
    </Screen>
  );
}
