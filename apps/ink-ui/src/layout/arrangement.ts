import { type Drawing, drawingWidth, type Size } from "../drawing/drawing.ts";

/** Drawings side by side. */
export type Band = readonly Drawing[];

/** The body of a screen: bands from top to bottom. */
export interface Arrangement {
  readonly bands: readonly Band[];
  readonly rowGap: number;
  readonly columnGap: number;
  /** Whether something that the player needs did not fit. */
  readonly isCut?: boolean;
}

export function arrange(bands: readonly Band[], rowGap: number, columnGap: number): Arrangement {
  const shown = bands.map((band) => band.filter(({ length }) => length > 0)).filter(({ length }) => length > 0);
  return { bands: shown, rowGap, columnGap };
}

function spread(sizes: readonly number[], gap: number): number {
  return sizes.reduce((sum, size) => sum + size + gap, -gap);
}

export function bandWidth(band: Band, columnGap: number): number {
  return spread(band.map(drawingWidth), columnGap);
}

export function bandHeight(band: Band): number {
  return Math.max(...band.map(({ length }) => length));
}

export function heightOf({ bands, rowGap }: Arrangement): number {
  return spread(bands.map(bandHeight), rowGap);
}

export function fits(body: Arrangement, room: Size): boolean {
  return heightOf(body) <= room.height && body.bands.every((band) => bandWidth(band, body.columnGap) <= room.width);
}

/** Takes each improvement to the barest plan, the most wanted first, that leaves the whole still fitting. */
export function richest<Plan>(
  barest: Plan,
  improvements: readonly Partial<Plan>[],
  draw: (plan: Plan) => Arrangement,
  room: Size,
): Arrangement {
  const fullest = draw(Object.assign({}, barest, ...improvements));
  if (fits(fullest, room)) return fullest;
  let plan = barest;
  let best: Arrangement | undefined;
  for (const improvement of improvements) {
    const tried = draw({ ...plan, ...improvement });
    if (!fits(tried, room)) continue;
    plan = { ...plan, ...improvement };
    best = tried;
  }
  return best ?? draw(barest);
}
