// Draws the screens of pseudo-terminals as one SVG picture.
const CELL = { width: 9, height: 19 };
const PADDING = 14;
const GAP = 16;
const FONT = "ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, 'Noto Sans Mono CJK JP', monospace";

const THEME = { background: "#15171c", foreground: "#e4e6eb" };

const BASIC = "000 c00 0a0 cc0 00e c0c 0cc ddd 777 f00 0f0 ff0 55f f0f 0ff fff".split(" ");

function colourOf(index) {
  if (index < 16) return `#${BASIC[index]}`;
  const cube = [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / step) % 6]);
  const parts = index >= 232 ? Array(3).fill(8 + (index - 232) * 10) : cube;
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

// Terminals draw blocks and box lines themselves, so that they meet whatever the font. So does this.
const { width: W, height: H } = CELL;
const [MID_X, MID_Y] = [W / 2, H / 2];
const BLOCKS = {
  "█": [0, H],
  "▀": [0, Math.floor(MID_Y)],
  "▄": [Math.floor(MID_Y), H],
  "▗": [Math.floor(MID_Y), H, MID_X, W],
  "▖": [Math.floor(MID_Y), H, 0, MID_X],
  "▝": [0, Math.floor(MID_Y), MID_X, W],
  "▘": [0, Math.floor(MID_Y), 0, MID_X],
  "━": [MID_Y - 1.5, MID_Y + 1.5],
};
const STROKES = {
  "─": `m0 ${MID_Y}h${W}`,
  "│": `m${MID_X} 0v${H}`,
  "╭": `m${MID_X} ${H}v-5q0 -4.5 4.5 -4.5`,
  "╮": `m${MID_X} ${H}v-5q0 -4.5 -4.5 -4.5`,
  "╰": `m${MID_X} 0v5q0 4.5 4.5 4.5`,
  "╯": `m${MID_X} 0v5q0 4.5 -4.5 4.5`,
  "┌": `m${MID_X} ${H}v-${MID_Y}h${MID_X}`,
  "┐": `m${MID_X} ${H}v-${MID_Y}h-${MID_X}`,
  "└": `m${MID_X} 0v${MID_Y}h${MID_X}`,
  "┘": `m${MID_X} 0v${MID_Y}h-${MID_X}`,
  "├": `m${MID_X} 0v${H}m0 -${MID_Y}h${MID_X}`,
  "┤": `m${MID_X} 0v${H}m0 -${MID_Y}h-${MID_X}`,
  "┬": `m${MID_X} ${H}v-${MID_Y}m-${MID_X} 0h${W}`,
  "┼": `m${MID_X} 0v${H}m-${MID_X} -${MID_Y}h${W}`,
  "┴": `m${MID_X} 0v${MID_Y}m-${MID_X} 0h${W}`,
};

const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The terminal's screen as it is now, to pass to `drawSvg`. */
export function capture({ buffer, size }) {
  const [backgrounds, fills, strokes, texts] = [new Map(), new Map(), new Map(), []];
  const add = (paths, colour, path) => paths.set(colour, (paths.get(colour) ?? "") + path);
  for (let row = 0; row < size.rows; row++) {
    const runs = new Map();
    for (let column = 0; column < size.columns; column++) {
      const cell = buffer.getLine(buffer.baseY + row).getCell(column);
      const colours = [
        cell.isFgDefault() ? THEME.foreground : colourOf(cell.getFgColor()),
        cell.isBgDefault() ? THEME.background : colourOf(cell.getBgColor()),
      ];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      const [x, y, text] = [column * W, row * H, cell.getChars()];
      const box = ([top, bottom, left = 0, right = W]) =>
        `M${x + left} ${y + top}h${right - left}v${bottom - top}h${left - right}z`;
      if (paper !== THEME.background) add(backgrounds, paper, box([0, H]));
      if (cell.isUnderline()) add(fills, ink, box([H - 2, H - 1]));
      if (cell.isStrikethrough()) add(fills, ink, box([MID_Y, MID_Y + 1]));
      if (text in BLOCKS) add(fills, ink, box(BLOCKS[text]));
      else if (text in STROKES) add(strokes, ink, `M${x} ${y}${STROKES[text]}`);
      else if (text.trim() !== "") {
        const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
        // A list of positions counts code units, so a letter of several stands alone.
        const key = text.length === 1 ? style : `${style} data-column="${column}"`;
        runs.set(key, [...(runs.get(key) ?? []), { x, text }]);
      }
    }
    for (const [style, letters] of runs) {
      const [xs, text] = [letters.map(({ x }) => x).join(" "), letters.map(({ text }) => text).join("")];
      texts.push(`<text x="${xs}" y="${row * H + 14.5}" ${style}>${escaped(text)}</text>`);
    }
  }
  const shapes = [
    ...[...backgrounds, ...fills].map(
      ([fill, path]) => `<path fill="${fill}" shape-rendering="crispEdges" d="${path}"/>`,
    ),
    ...[...strokes].map(([stroke, path]) => `<path fill="none" stroke="${stroke}" d="${path}"/>`),
  ];
  const [width, height] = [size.columns * W + 2 * PADDING, size.rows * H + 2 * PADDING];
  const window = `<rect width="${width}" height="${height}" rx="8" fill="${THEME.background}" stroke="#888"/>`;
  const content = `<g transform="translate(${PADDING} ${PADDING})">\n${[...shapes, ...texts].join("\n")}\n</g>`;
  return { width, height, svg: `${window}\n${content}` };
}

/** Captures side by side, `across` to a row. */
export function drawSvg(captures, across, title) {
  const width = Math.max(...captures.map((each) => each.width)) + GAP;
  const height = Math.max(...captures.map((each) => each.height)) + GAP;
  const placed = captures.map(({ svg }, at) => {
    const [x, y] = [(at % across) * width + GAP / 2, Math.floor(at / across) * height + GAP / 2];
    return `<g transform="translate(${x} ${y})">\n${svg}\n</g>`;
  });
  const [allWidth, allHeight] = [across * width, Math.ceil(captures.length / across) * height];
  const size = `width="${allWidth}" height="${allHeight}" viewBox="0 0 ${allWidth} ${allHeight}"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT}" font-size="15" role="img">`;
  return `${head}\n<title>${escaped(title)}</title>\n${placed.join("\n")}\n</svg>\n`;
}
