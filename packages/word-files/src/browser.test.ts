import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import iconv from "iconv-lite";
import { beforeAll, expect, test } from "vitest";
import { paragraph, textCell, wordDocument, workbook } from "./fixtures/samples.ts";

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

test.each([
  ["a.txt", "héron"],
  ["a.txt", iconv.encode("héron", "Windows-1252")],
  ["a.txt", iconv.encode("héron", "UTF-16LE", { addBOM: true })],
  ["a.csv", 'word,clue\nhéron,"Tall, grey"'],
  ["a.json", '["héron"]'],
  ["a.jsonl", '{"word":"héron"}\n{"word":"héron"}'],
  ["a.js", "const words = ['héron'];"],
  ["a.txt", "#html:true\n<b>h&eacute;ron</b>\tTall"],
  ["a.md", "| Français | English |\n|-|-|\n| héron | heron |"],
  ["a.docx", wordDocument(paragraph("héron"))],
  ["a.kvtml", "<kvtml><e><o>h&#233;ron</o></e></kvtml>"],
  ["a.xlsx", workbook(`<row r="1">${textCell("A1", "héron")}</row>`)],
])("bundled for a browser, and with none of Node's globals, it reads %s (%#)", async (name, content) => {
  Object.assign(page, { name, bytes: [...Buffer.from(content)] });
  const { words } = await runInContext("wordFiles.parseWordFile(Uint8Array.from(bytes), name)", page);
  expect([...words]).toEqual(["héron"]);
});
