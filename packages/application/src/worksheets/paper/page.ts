// What every page has: a title, a line for the name or a note for the teacher, and a size that any printer takes.
import type { WorksheetTexts } from "@wordgames/languages/en/texts/worksheets";
import { html, type Markup } from "../../html.ts";
import { TYPE_SIZES, textHeight } from "./measure.ts";

/** A4 is the narrower and Letter the shorter. Inside margins of 12 mm, they share 186 by 255. */
export const PAGE = { width: 184, height: 250 } as const;
export const HEIGHTS = { name: 9, title: 12, instruction: 7, notes: 18 } as const;
/** The room for a pupil's puzzle, and for its key. */
export const SHEET_HEIGHT: number = PAGE.height - HEIGHTS.name - HEIGHTS.title - HEIGHTS.instruction;
export const KEY_HEIGHT: number = SHEET_HEIGHT - HEIGHTS.notes;
export const NOTE_POINTS = 9;
export const LABEL_WIDTH = 58;

const TITLE_SIZES = [20, 17, 14, 12, 10, 8];

export interface Page {
  /** What kind of sheet it is. */
  readonly heading: string;
  readonly instruction: string;
  /** The size of the body's type. */
  readonly points: number;
  readonly body: Markup;
}

export interface Labels {
  readonly title: string | undefined;
  /** Which version and which part it is, where there are several. */
  readonly which: string;
}

function top({ heading, instruction }: Page, { title, which }: Labels): Markup {
  const [titleHeight, instructionHeight] = [textHeight(title ?? heading, true), textHeight(instruction)];
  const titlePoints = TITLE_SIZES.find((points) => titleHeight(points, PAGE.width - LABEL_WIDTH) < HEIGHTS.title - 1);
  const points = TYPE_SIZES.find((size) => size <= 11 && instructionHeight(size, PAGE.width) < HEIGHTS.instruction - 2);
  return html`<div class="title"><h1 dir="auto" style="font-size:${titlePoints ?? 6}pt">${title ?? heading}</h1>
<p><span>${title !== undefined && heading}</span> <b>${which}</b></p></div>
<p class="instruction" style="font-size:${points ?? 8}pt">${instruction}</p>`;
}

const bodyOf = ({ points, body }: Page): Markup => html`<div class="body" style="font-size:${points}pt">${body}</div>`;

export function pupilPage(page: Page, labels: Labels, says: WorksheetTexts): Markup {
  return html`<section class="page">
<p class="name"><span>${says.name}</span> <span>${says.date}</span></p>
${top(page, labels)}
${bodyOf(page)}
</section>\n`;
}

/** Notes that are too long for the foot of a key follow it on a page of their own. */
export function keyPages(page: Page, labels: Labels, notes: readonly string[], says: WorksheetTexts): Markup[] {
  const text = notes.join(" ");
  const isShort = textHeight(text)(NOTE_POINTS, PAGE.width) < HEIGHTS.notes - 2;
  // It stands where the name would, so that a key is not handed out by mistake.
  const stamp = html`<p class="stamp"><b>${says.answers}</b></p>`;
  const key = html`<section class="page key">
${stamp}
${top(page, labels)}
${bodyOf(page)}
${text !== "" && html`<p class="notes">${isShort ? text : says.notesFollow}</p>`}
</section>\n`;
  if (isShort) return [key];
  const heading = top({ ...page, instruction: "" }, labels);
  return [key, html`<section class="page key long">${stamp}${heading}<p class="notes">${text}</p></section>\n`];
}
