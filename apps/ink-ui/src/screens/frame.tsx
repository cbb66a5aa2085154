// biome-ignore-all lint/suspicious/noArrayIndexKey: a band or a drawing has no identity but its place.
import { Box, Text } from "ink";
import { createContext, type ReactElement, useContext } from "react";
import { type Size, shortened } from "../drawing/drawing.ts";
import { widthOf } from "../drawing/width.ts";
import { type Arrangement, bandHeight, bandWidth, heightOf } from "../layout/arrangement.ts";
import { innerWidth, isRoomy, roomFor, type Sheet } from "../layout/sheet.ts";
import type { Look } from "../look/look.ts";
import { Picture } from "./picture.tsx";

export interface Display {
  readonly window: Size;
  readonly look: Look;
}

export const DisplayContext: React.Context<Display | undefined> = createContext<Display | undefined>(undefined);

export function useDisplay(): Display {
  const display = useContext(DisplayContext);
  if (display === undefined) throw new Error("A screen must be drawn inside a DisplayContext.");
  return display;
}

/** What puts `inner` in the middle of `outer`. Flexbox would give half cells, which Ink rounds unevenly. */
function margin(outer: number, inner: number): number {
  return Math.max(0, Math.floor((outer - inner) / 2));
}

function Header({ title, aside }: { readonly title: string; readonly aside: string }): ReactElement {
  const { window, look } = useDisplay();
  const { glyphs, palette } = look;
  const width = innerWidth(window);
  const shownAside = shortened(aside, Math.max(14, width - widthOf(title) - 2), glyphs.ellipsis);
  const titleWidth = width - (aside === "" ? 0 : widthOf(shownAside) + 2);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box justifyContent="space-between">
        <Text {...palette.accent}>{shortened(title, titleWidth, glyphs.ellipsis)}</Text>
        <Text {...palette.muted}>{shownAside}</Text>
      </Box>
      {isRoomy(window) && <Text {...palette.faint}>{glyphs.box[4].repeat(width)}</Text>}
    </Box>
  );
}

function Body({ body, room }: { readonly body: Arrangement; readonly room: Size }): ReactElement {
  const { bands, rowGap, columnGap } = body;
  return (
    <Box flexDirection="column" height={room.height} paddingTop={margin(room.height, heightOf(body))} rowGap={rowGap}>
      {bands.map((band, at) => (
        <Box key={at} flexShrink={0} paddingLeft={margin(room.width, bandWidth(band, columnGap))} columnGap={columnGap}>
          {band.map((drawing, place) => (
            <Box key={place} flexShrink={0} paddingTop={margin(bandHeight(band), drawing.length)}>
              <Picture drawing={drawing} />
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}

interface FrameProps {
  readonly title: string;
  /** Shown across from the title. */
  readonly aside?: string;
  readonly sheet: Sheet;
}

/** Every screen: a title, a body in the middle, and the keys that work. */
export function Frame({ title, aside = "", sheet }: FrameProps): ReactElement {
  const { window } = useDisplay();
  const room = roomFor(window, sheet.footer);
  return (
    <Box flexDirection="column" marginLeft={margin(window.width, room.width)} width={room.width} height={window.height}>
      <Header title={title} aside={aside} />
      <Body body={sheet.body} room={room} />
      <Picture drawing={sheet.footer} />
    </Box>
  );
}
