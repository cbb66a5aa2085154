import { Text, type TextProps, Transform } from "ink";
import type { ReactElement } from "react";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a line may begin with the codes of its style.
const LEADING_SPACE = /^((?:\x1b\[[\d;]*m)*) (?! )/;

/** Text that may wrap. Where a word ends just at the edge, Ink starts the next line with the space after it. */
export function Prose(props: TextProps): ReactElement {
  return (
    <Transform transform={(line) => line.replace(LEADING_SPACE, "$1")}>
      <Text {...props} />
    </Transform>
  );
}
