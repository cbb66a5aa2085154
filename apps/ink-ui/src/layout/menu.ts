import type { Mark, Message } from "@wordgames/core";
import {
  beside,
  centred,
  type Drawing,
  drawingWidth,
  flowed,
  type Line,
  padLine,
  padText,
  type Size,
  shortened,
  span,
  stacked,
  wrapped,
} from "../drawing/drawing.ts";
import { largeTile } from "../drawing/tiles.ts";
import { widthOf } from "../drawing/width.ts";
import type { Look } from "../look/look.ts";
import type { Item, Picker } from "../state/menu.ts";
import type { Answer, Setup } from "../state/setup.ts";
import { type Arrangement, arrange, richest } from "./arrangement.ts";
import { atLeast, clipped, drawMessages } from "./notices.ts";

const LOGO: readonly (readonly [word: string, mark: Mark])[] = [
  ["WORD", "right"],
  ["GAMES", "elsewhere"],
];
const LONGEST_LABEL = 24;

function drawLogo(look: Look): Drawing {
  const pen = { ...look, letterWidth: 1 };
  return beside(
    LOGO.flatMap(([word, mark]) => Array.from(word, (letter) => largeTile(` ${letter} `, mark, pen))),
    1,
  );
}

function pointed(label: string, isSelected: boolean, width: number, { glyphs, palette }: Look): Line {
  const text = ` ${padText(shortened(label, width, glyphs.ellipsis), width)} `;
  return [
    span(isSelected ? `${glyphs.pointer} ` : "  ", palette.accent),
    span(text, isSelected ? palette.selected : { bold: true }),
  ];
}

interface PickerPlan {
  readonly rows: number;
  readonly lines: number;
  /** Whether every item has its summary beside it. Otherwise the chosen one has it under the list. */
  readonly summaries: boolean;
  readonly groups: boolean;
  readonly logo: boolean;
  readonly gap: number;
}

export function arrangePicker(picker: Picker, messages: readonly Message[], room: Size, look: Look): Arrangement {
  const { items, selected } = picker;
  const widest = (some: readonly Item[]) =>
    Math.min(LONGEST_LABEL, Math.max(...some.map(({ label }) => widthOf(label))));
  const split = items.findIndex(({ startsGroup }) => startsGroup);
  const groups = split < 0 ? [items] : [items.slice(0, split), items.slice(split)];
  const drawItem = (item: Item, plan: PickerPlan): Drawing => {
    const isSelected = item === items[selected];
    // Each group has its own columns, which leaves the games' summaries room for one line each.
    const labelWidth = widest((plan.summaries && groups.find((group) => group.includes(item))) || items);
    const label = [pointed(item.label, isSelected, labelWidth, look)];
    const style = isSelected ? undefined : look.palette.muted;
    const summary = plan.summaries ? wrapped(item.summary, room.width - labelWidth - 5, style) : [];
    return [...(plan.groups && item.startsGroup ? [[]] : []), ...beside([label, summary], 1)];
  };
  const draw = (plan: PickerPlan): Arrangement => {
    const first = Math.max(0, Math.min(selected - Math.floor(plan.rows / 2), items.length - plan.rows));
    const list = items.slice(first, first + plan.rows).flatMap((item) => drawItem(item, plan));
    const place = plan.rows < items.length ? [[span(`   ${selected + 1} of ${items.length}`, look.palette.muted)]] : [];
    const about = plan.summaries ? [] : wrapped(items[selected]?.summary ?? "", room.width, look.palette.muted);
    const text = messages.length > 0 ? drawMessages(messages, room.width, look) : about;
    const under = centred(atLeast(plan.lines, clipped(text, plan.lines, room.width, look)));
    return arrange([[plan.logo ? drawLogo(look) : []], [[...list, ...place]], [under]], plan.gap, 0);
  };
  // A warning names its cure last, so it comes before the list in its claim to room.
  const lines = Math.min(drawMessages(messages, room.width, look).length, room.height - 4);
  const improvements: Partial<PickerPlan>[] = [
    { lines: Math.max(2, lines) },
    ...Array.from({ length: Math.min(items.length, room.height) }, (_, at) => ({ rows: at + 1 })),
    { rows: items.length },
    { summaries: room.width >= 70 },
    { lines: Math.max(3, lines) },
    { gap: 1 },
    { groups: true },
    { logo: picker.title === undefined },
  ];
  return richest({ rows: 1, lines: 2, summaries: false, groups: false, logo: false, gap: 0 }, improvements, draw, room);
}

/** Every choice where they fit on a line, and otherwise the chosen one between arrows. */
function drawChoices({ question, choice }: Answer, isSelected: boolean, width: number, look: Look): Line {
  const { glyphs, palette } = look;
  const chosen = span(
    `${glyphs.previous} ${choice.label} ${glyphs.next}`,
    isSelected ? palette.accent : { bold: true },
  );
  const all = question.choices.map((each) => [each === choice ? chosen : span(`  ${each.label}  `, palette.muted)]);
  const [line = [], ...more] = flowed(all, width, 0);
  const place = ` ${question.choices.indexOf(choice) + 1}/${question.choices.length}`;
  if (more.length === 0) return line;
  return widthOf(chosen.text + place) <= width ? [chosen, span(place, palette.muted)] : [chosen];
}

export function arrangeSetup(setup: Setup, messages: readonly Message[], room: Size, look: Look): Arrangement {
  const { answers } = setup.state;
  const width = Math.min(room.width, 70);
  const labelWidth = Math.max(...answers.map(({ question }) => widthOf(question.label)));
  const draw = ({ roomy }: { roomy: boolean }): Arrangement => {
    const rows = answers.map((answer, at) => {
      const label = [pointed(answer.question.label, at === setup.selected, labelWidth, look)];
      const rest = width - drawingWidth(label) - 1;
      const summary = roomy ? wrapped(answer.choice.summary, rest - 2, look.palette.muted) : [];
      const choices = drawChoices(answer, at === setup.selected, rest, look);
      return beside([label, [choices, ...summary.map((line) => [span("  "), ...line])]], 1);
    });
    const about = roomy ? [] : wrapped(answers[setup.selected]?.choice.summary ?? "", width, look.palette.muted);
    const text = messages.length > 0 ? drawMessages(messages, width, look) : about;
    // Room for all three questions, so that nothing moves when a choice takes one away.
    const form = atLeast(roomy ? 8 : 3, stacked(rows, roomy ? 1 : 0)).map((line) => padLine(line, width));
    const heading = centred(wrapped(setup.entry.summary, width, { bold: true }));
    const under = centred(atLeast(3, clipped(text, room.height - 4, width, look)));
    return arrange([[roomy ? heading : []], [form], [under]], roomy ? 2 : 1, 0);
  };
  return richest<{ roomy: boolean }>({ roomy: false }, [{ roomy: true }], draw, room);
}
