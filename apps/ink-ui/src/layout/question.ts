import type { SeriesSnapshot } from "@wordgames/core";
import { centred, padLine, type Size, span, wrapped } from "../drawing/drawing.ts";
import { graphemes } from "../drawing/width.ts";
import type { Look } from "../look/look.ts";
import type { Entry } from "../state/entry.ts";
import { type Arrangement, arrange, richest } from "./arrangement.ts";
import { atLeast, clipped, drawMessages, drawTyping } from "./notices.ts";

export interface Question extends Pick<SeriesSnapshot, "prompt" | "messages"> {
  readonly entry: Entry;
  readonly isSecret?: boolean;
}

const FIELD_WIDTH = 28;

/** A prompt, a field to type in, and under it any warning about what was typed. */
export function arrangeQuestion({ prompt, messages, entry, isSecret }: Question, room: Size, look: Look): Arrangement {
  const { glyphs, palette } = look;
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = glyphs.box;
  const edge = entry.isRefused ? palette.tones.warning : palette.accent;
  const text = isSecret ? glyphs.mask.repeat(graphemes(entry.text).length) : entry.text;
  const field = [
    [span(topLeft + across.repeat(FIELD_WIDTH + 2) + topRight, edge)],
    [span(`${down} `, edge), ...padLine(drawTyping(text, FIELD_WIDTH, look), FIELD_WIDTH), span(` ${down}`, edge)],
    [span(bottomLeft + across.repeat(FIELD_WIDTH + 2) + bottomRight, edge)],
  ];
  const width = Math.min(room.width, 78);
  const say = (warnings: boolean, most: number) => {
    const said = messages.filter(({ tone }) => (tone === "warning") === warnings);
    return clipped(drawMessages(said, width, look), most, width, look);
  };
  const draw = ({ lines, gap }: { lines: number; gap: number }): Arrangement => {
    const asking = [...wrapped(prompt, width, { bold: true }), ...field, ...atLeast(2, say(true, lines + 1))];
    return arrange([[centred(atLeast(1, say(false, lines)))], [centred(asking)]], gap, 0);
  };
  return richest({ lines: 1, gap: 0 }, [{ lines: 2 }, { lines: 3 }, { lines: 6 }, { gap: 1 }], draw, room);
}
