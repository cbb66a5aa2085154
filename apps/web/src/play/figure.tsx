import type { Figure as FigureName } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";

/** A path, and the class that paints it. */
type Shape = readonly [path: string, paint?: string];

interface Drawing {
  /** What is there from the start. */
  readonly scene: readonly Shape[];
  /** The seven parts, in the order in which they come. */
  readonly parts: readonly (readonly Shape[])[];
}

function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function petal(fifth: number): Shape {
  const angle = (2 * Math.PI * fifth) / 5;
  return [circle(100 + 30 * Math.sin(angle), 66 - 30 * Math.cos(angle), 16), "petal"];
}

const DRAWINGS: Readonly<Record<FigureName, Drawing>> = {
  gallows: {
    scene: [
      ["M48 184V16h88M48 50l34-34", "wood"],
      ["M14 190q86-22 172 0z", "grass"],
    ],
    parts: [
      [["M128 20v22", "thin"]],
      [[circle(128, 60, 18), "face"], ["M121 57v1m14-1v1"], ["M123 68h10", "thin"]],
      [["M128 78v46"]],
      [["m128 90-22 20"]],
      [["m128 90 22 20"]],
      [["m128 124-18 32"]],
      [["m128 124 18 32"]],
    ],
  },
  snowman: {
    scene: [
      ["M14 190q86-22 172 0z", "snow"],
      ["M24 40v.1M40 130v.1M170 30v.1M178 128v.1M54 20v.1M156 156v.1M18 92v.1", "flake"],
    ],
    parts: [
      [[circle(100, 150, 35), "snow"]],
      [
        [circle(100, 102, 27), "snow"],
        ["M100 102v.1m0 13v.1", "coal"],
      ],
      [[circle(100, 60, 21), "snow"]],
      [["M74 98 44 80m11 7-3-14m3 14-14 3"]],
      [["m126 98 30-18m-11 7 3-14m-3 14 14 3"]],
      [
        ["M92 55v.1m16-.1v.1", "coal"],
        ["m100 61 19 5-19 3z", "carrot"],
      ],
      [["M76 42h48M86 42V16h28v26z", "petal"]],
    ],
  },
  flower: {
    scene: [["M14 190q86-22 172 0z", "grass"]],
    parts: [
      [
        ["M100 180V84", "stem"],
        ["M100 160q-34 0-38-30 34 0 38 30m0-14q34 0 38-30-34 0-38 30", "grass"],
      ],
      [[circle(100, 66, 14), "pollen"]],
      ...[0, 1, 2, 3, 4].map((fifth) => [petal(fifth)]),
    ],
  },
};

function draw(shapes: readonly Shape[]): ComponentChildren {
  return shapes.map(([path, paint]) => <path key={path} d={path} className={paint} />);
}

interface FigureProps {
  readonly name: FigureName;
  /** How many of the seven to draw. The rest are a faint outline of what is to come. */
  readonly parts: number;
}

/** A screen reader has the count of wrong guesses instead. */
export function Figure({ name, parts }: FigureProps): ComponentChildren {
  const drawing = DRAWINGS[name];
  return (
    <svg className="figure" viewBox="0 0 200 196" aria-hidden="true" data-figure={name}>
      {draw(drawing.scene)}
      {drawing.parts.map((shapes, at) => (
        <g key={shapes[0]?.[0]} className={at < parts ? "drawn" : "to-come"}>
          {draw(shapes)}
        </g>
      ))}
    </svg>
  );
}
