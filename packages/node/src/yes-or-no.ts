// Questions that are answered on a line of their own.
import type { Ask } from "@wordgames/application";
import { wrapped } from "./display-width.ts";
import { type LanguageChoice, messagesFor, textsFor } from "./languages.ts";
import { print } from "./output.ts";

/** Shows a prompt, and gives the line that is typed, or undefined at the end of input. */
type ReadLine = (prompt: string) => Promise<string | undefined>;

/** The letters to offer for yes and for no, and what a line means, in the language of the messages. */
export function answersFor(choice: LanguageChoice): {
  yes: string;
  no: string;
  read(line: string): boolean | undefined;
} {
  const { yes, no } = messagesFor(choice).series;
  return {
    yes: yes.find(({ length }) => length === 1) ?? "y",
    no: "n",
    read(line) {
      const answer = line.trim().toLowerCase().normalize();
      return ["y", ...yes].includes(answer) || (["n", ...no].includes(answer) ? false : undefined);
    },
  };
}

export function askByLine(readLine: ReadLine, choice: LanguageChoice): Ask {
  const { yes, no, read } = answersFor(choice);
  const say = (text: string): void => print(wrapped(text, process.stdout.columns || Number.POSITIVE_INFINITY));
  return async ({ text, detail, usual }) => {
    for (const line of ["", text, ...(detail === undefined ? [] : [detail])]) say(line);
    for (;;) {
      const line = await readLine(usual ? `${yes.toUpperCase()}/${no}` : `${yes}/${no.toUpperCase()}`);
      if (line === undefined) return undefined;
      const answer = line.trim() === "" ? usual : read(line);
      if (answer !== undefined) return answer;
      say(textsFor(choice).notAnAnswer(yes, no));
    }
  };
}

const readFromTerminal: ReadLine = async (prompt) => {
  const lines = (await import("node:readline")).createInterface({ input: process.stdin, terminal: false });
  process.stdout.write(`${prompt}: `);
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value;
};

/** For a command that no front end is reading input for. A program or a pipe is not asked. */
export function askOnTerminal(options: LanguageChoice & { readonly json?: boolean }): Ask | undefined {
  const isPerson = process.stdin.isTTY && process.stdout.isTTY && !options.json;
  return isPerson ? askByLine(readFromTerminal, options) : undefined;
}
