import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { EVERY_FORMAT } from "./fixtures/every-format.ts";

// Besides the language itself, only what every browser has.
const page = createContext({ TextDecoder, TextEncoder, Blob, setTimeout, clearTimeout, queueMicrotask, atob });

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("../dist/index.js", import.meta.url))],
    bundle: true,
    platform: "browser",
    globalName: "wordFiles",
    write: false,
  });
  runInContext(`var self = globalThis; ${outputFiles[0].text}`, page);
});

test.each(EVERY_FORMAT)(
  "bundled for a browser, and with none of Node's globals, it reads %s (%#)",
  async (name, content) => {
    Object.assign(page, { name, bytes: [...Buffer.from(content)] });
    const { words } = await runInContext("wordFiles.parseWordFile(Uint8Array.from(bytes), name)", page);
    expect([...words]).toEqual(["héron"]);
  },
);
