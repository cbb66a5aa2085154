import { Chalk } from "chalk";
import { expect, test } from "vitest";
import { styledCharsFromTokens, styledCharsToString, tokenize } from "./ansi-tokenize.ts";
import stringWidth from "./string-width.ts";

const chalk = new Chalk({ level: 2 });

test("each letter gets the styles in force, and no others", () => {
  const line = `a${chalk.bold(chalk.bgAnsi256(28)("m") + chalk.whiteBright("e\u0301"))}${chalk.inverse.bgBlue("猫")}z`;
  expect(styledCharsFromTokens(tokenize(line))).toEqual([
    { value: "a", styles: [] },
    { value: "m", styles: ["\x1b[1m", "\x1b[48;5;28m"] },
    { value: "e\u0301", styles: ["\x1b[1m", "\x1b[97m"] },
    { value: "猫", styles: ["\x1b[7m", "\x1b[44m"] },
    { value: "z", styles: [] },
  ]);
  expect(stringWidth(line)).toBe(6);
});

test("a run is styled once, and no style outlasts its line", () => {
  expect(styledCharsToString(tokenize(`a${chalk.bold("bc")}${chalk.red("d")}`))).toBe(
    "a\x1b[1mbc\x1b[0m\x1b[31md\x1b[0m",
  );
});
