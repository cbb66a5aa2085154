import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { textOfResults } from "./results-text.ts";

describe("a file of results", () => {
  const code = "WGR1L10Pm06VMLm3lxMv3JpmmW2BxclkjtQ06";
  const text = `Name,Code\r\nZoë 上,${code}\r\n`;
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const zip = (name, content) => zipSync({ [name]: strToU8(content), "picture.png": strToU8("WGR1") });
  test.each([
    ["UTF-8", Buffer.from(`\ufeff${text}`)],
    ["Windows-1252", Buffer.from(text.replace("上", ""), "latin1")],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    ["UTF-16 with no mark", Buffer.from(text.replace("上", ""), "utf16le")],
    ["UTF-32", new Uint8Array(Uint32Array.from(`\ufeff${text}`, (each) => each.codePointAt(0)).buffer)],
    ["a zipped CSV", zip("Form.csv", text)],
    ["a workbook", zip("xl/sharedStrings.xml", `<sst><si><t>Code</t></si><si><t>${code}</t></si></sst>`)],
    ["a document", zip("word/document.xml", `<w:p></w:p><w:t>${code.slice(0, 9)}</w:t><w:t>${code.slice(9)}</w:t>`)],
  ])("in %s has its code whole, on the right line", (_, bytes) => {
    expect(textOfResults(bytes).split("\n")[1]).toContain(code);
  });

  test("that is a damaged zip, or one that claims to be vast, is refused", () => {
    const bytes = Buffer.from(zip("Form.csv", text));
    expect(() => textOfResults(bytes.subarray(0, 60))).toThrow("damaged");
    bytes.writeUInt32LE(2e9, bytes.indexOf("PK\x01\x02") + 24);
    expect(() => textOfResults(bytes)).toThrow("too large");
  });
});
