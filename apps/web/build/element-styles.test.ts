import postcss from "postcss";
import { expect, test } from "vitest";
import { forElement } from "./element-styles.ts";

test.each([
  [":root .a { gap: .5rem min(1.25rem, 3vw) -2vh 1em }", ".box .a { gap: 8px min(20px, 3cqw) -2cqh 1em }"],
  [
    "@media (min-width: 52rem), (max-height: 30rem) and (min-width: 1px) {}",
    "@container ((min-width: 832px)) or ((max-height: 480px) and (min-width: 1px)) {}",
  ],
  ["@media (hover: hover) {}", "@media (hover: hover) {}"],
])("%s", (site, element) => expect(postcss([forElement]).process(site, { from: undefined }).css).toBe(element));
