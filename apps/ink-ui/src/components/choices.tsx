import { widest } from "@wordgames/node";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import type { Style } from "../theme/palettes.ts";

interface ChoicesProps {
  readonly labels: readonly string[];
  readonly chosen: number;
  readonly style: Style;
  readonly width: number;
}

/** Every choice where they fit on a line, and otherwise the chosen one with its place among them. */
export function Choices({ labels, chosen, style, width }: ChoicesProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const spaced = (some: readonly string[]) => some.map((label) => `  ${label}  `).join("");
  const shown = `${glyphs.previous} ${labels[chosen]} ${glyphs.next}`;
  const allFit = widest([spaced(labels)]) <= width;
  const place = ` ${chosen + 1}/${labels.length}`;
  return (
    <Text>
      <Text {...palette.muted}>{allFit && spaced(labels.slice(0, chosen))}</Text>
      <Text {...style}>{shown}</Text>
      <Text {...palette.muted}>
        {allFit ? spaced(labels.slice(chosen + 1)) : widest([shown + place]) <= width && place}
      </Text>
    </Text>
  );
}
