// The site's styles measure the window and the page's font, as its oldest browsers need. The element has the same
// styles, made to measure its own box.
import type { Plugin } from "postcss";

const REM_PX = 16;

/** A rem follows the font size of someone else's page. */
function inOwnUnits(css: string): string {
  return css
    .replace(/(\d*\.?\d+)rem\b/g, (_, rems) => `${Number((rems * REM_PX).toFixed(2))}px`)
    .replace(/(?<=\d)v([wh])\b/g, "cq$1");
}

export const forElement: Plugin = {
  postcssPlugin: "for-element",
  OnceExit(sheet) {
    sheet.walkDecls((declaration) => {
      declaration.value = inOwnUnits(declaration.value);
    });
    sheet.walkRules((rule) => {
      rule.selector = rule.selector.replaceAll(":root", ".box");
    });
    sheet.walkAtRules("media", (query) => {
      if (!/width|height/.test(query.params)) return;
      const alternatives = inOwnUnits(query.params).split(",");
      query.name = "container";
      query.params = alternatives.map((each) => `(${each.trim()})`).join(" or ");
    });
  },
};
