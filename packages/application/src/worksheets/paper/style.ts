// The style sheet. It takes every length that decides what fits from the code that does the measuring.
import { ABOVE_GRID } from "./grid.ts";
import { COLUMN_GAP, SPACES } from "./lists.ts";
import { LINE_HEIGHT } from "./measure.ts";
import { HEIGHTS, LABEL_WIDTH, NOTE_POINTS, PAGE } from "./page.ts";
import { CELL_GAP, NUMBER_WIDTH, ROW_PADDING } from "./rows.ts";

/** In ems: the room for each letter of a scramble. */
export const RACK_LETTER = 1.15;

// Where none of these fonts is installed, `font-size-adjust` narrows the stand-in to Arial's width. Grids and rows may
// shrink too, so text that is still too wide takes room from them and not from the next page.
export const STYLE: string = `main { font-family: Arial, Helvetica, "Liberation Sans", Arimo, sans-serif;
  font-size-adjust: ch-width .556; line-height: ${LINE_HEIGHT}; color: #000; -webkit-text-size-adjust: none; text-size-adjust: none }
main *, .page { margin: 0; padding: 0; box-sizing: border-box; list-style: none }
.page { display: flex; flex-direction: column; width: ${PAGE.width}mm; height: ${PAGE.height}mm; margin: 0 auto;
  break-inside: avoid }
.page + .page { break-before: page }
.page.long { display: block; height: auto; break-inside: auto }
.page > *, .body > * { flex: none }
@media screen { .page { box-sizing: content-box; margin-bottom: 8mm; padding: 12mm; background: #fff; outline: 1px solid #bbb } }
.name { display: flex; gap: 8mm; height: ${HEIGHTS.name}mm; padding-bottom: 1mm; font-size: 11pt }
.name span { display: flex; flex: 1; align-items: flex-end; gap: 2mm }
.name span:first-child { flex: 2 }
.name span::after, .line { content: ""; border-bottom: .25mm solid }
.name span::after { flex: 1 }
.title { display: flex; align-items: center; justify-content: space-between; height: ${HEIGHTS.title}mm }
.title h1 { max-width: ${PAGE.width - LABEL_WIDTH}mm }
.title p { max-width: ${LABEL_WIDTH - 1}mm; font-size: 9pt; text-align: end }
.title p > * { display: block }
.title p > b { font-size: 11pt }
.stamp { display: flex; align-items: center; height: ${HEIGHTS.name}mm }
.stamp b { padding: .6mm 3mm; border: .6mm solid; font-size: 13pt; letter-spacing: .05em; text-transform: uppercase }
.instruction { height: ${HEIGHTS.instruction}mm; padding-top: 1mm; border-top: .5mm solid }
.page > .body { display: flex; flex: 1; flex-direction: column; min-height: 0 }
.remark { margin-top: ${SPACES.above}em; font-style: italic }
.notes { padding-top: 1mm; border-top: .25mm solid; font-size: ${NOTE_POINTS}pt }
.body > svg { flex: 0 1 auto; align-self: center; min-height: 0; overflow: visible; margin-top: ${ABOVE_GRID}mm }
rect, path { fill: none; stroke: #000; stroke-width: .7 }
text { font-size: 11.5px; text-anchor: middle }
text.number { font-size: 6.8px; text-anchor: start }
text.found { font-size: 9.5px; font-weight: bold }
text.filler { fill: #777; font-size: 8px }
.rings rect { stroke-width: .45 }
.rings .number { font-size: 5px; font-weight: bold; stroke: #fff; stroke-width: 1.5; paint-order: stroke }
.columns { display: flex; gap: ${COLUMN_GAP}mm; padding-top: ${SPACES.above}em }
h2 { height: ${SPACES.heading}em; font-size: 1em }
.columns li { display: flex; padding-bottom: ${SPACES.item}em }
.columns li > b { flex: none; width: ${SPACES.label}em; padding-right: .5em; text-align: end }
.columns li > span { min-width: 0 }
.columns i { display: inline-block; width: .75em; height: .75em; border: .25mm solid }
.bank { display: flex; flex-wrap: wrap; gap: ${SPACES.item}em ${SPACES.bankWords}em; margin-top: ${SPACES.above}em;
  padding: ${SPACES.bankEdge}em; border: .25mm solid; border-radius: 2mm }
.body > .rows { display: flex; flex: 0 1 auto; flex-direction: column; min-height: 0 }
.rows li, .heads { display: flex; align-items: flex-end; gap: ${CELL_GAP}mm }
.rows li > b, .heads > b { flex: none; width: ${NUMBER_WIDTH}mm; font-size: min(1em, 12pt); text-align: end }
.rows li > b, .text { padding: ${(ROW_PADDING - 0.3) / 2}mm 0 }
.rows li > div, .heads > div { flex: none; min-width: 0 }
.text > * { display: block }
.ruled li { align-items: center; border-bottom: .25mm solid }
.ruled .line { align-self: stretch; border: 0; border-left: .25mm solid }
.boxed li:first-child { border-top: .25mm solid }
.boxed .line { border-right: .25mm solid }
.bank + .rows { margin-top: 1mm }
.box { height: 4.5mm; border: .25mm solid }
.heads { height: 7mm; align-items: center; border-bottom: .5mm solid; font-size: 10pt; font-weight: bold; white-space: nowrap }
.heads > div + div { text-indent: 2mm }
.text > .rack { display: flex; flex-wrap: wrap; font-weight: bold }
.rack span { min-width: ${RACK_LETTER}em; text-align: center }`;
