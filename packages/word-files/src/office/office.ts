import { Unzip, UnzipInflate } from "fflate";
import { decodeUnicode } from "../bytes.ts";
import type { Content, ReaderOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { foreignFile, refuseForeignPart } from "../foreign.ts";
import { MAX_BYTES, MAX_MEGABYTES } from "../limits.ts";
import type { Parts } from "./parts.ts";

/**
 * Bytes unpacked at a time. Deflate expands at most a thousandfold, so the limit is overshot by only a few megabytes.
 */
const CHUNK_BYTES = 4096;
const MAX_PARTS = 2000;
/** Pictures, themes and what add-ins keep are never unpacked. */
const WANTED =
  /^(?:xl\/(?!theme|drawings|charts|pivot|external|calcChain).*|word\/(?:document\d*|styles|numbering)|_rels\/)\.(?:xml|rels)$/;

/** A workbook or a Word document. Both are zip files of XML parts. */
export async function readOfficeFile(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const { parts, names } = await unpack(bytes);
  if (parts.has("xl/workbook.xml")) return (await import("./workbook.ts")).readWorkbook(parts, options);
  if (names.some((name) => name.startsWith("word/")))
    return (await import("./word-document.ts")).readWordDocument(parts, options);
  throw names.length === 0 || names.some((name) => /\.(xml|rels)$/.test(name))
    ? new Fault((says) => says.damagedZip)
    : foreignFile("archive");
}

/** The size is counted as the parts unpack, since the sizes that a zip declares may lie. */
async function unpack(bytes: Uint8Array): Promise<{ parts: Parts; names: string[] }> {
  const chunks = new Map<string, Uint8Array<ArrayBuffer>[]>();
  const names: string[] = [];
  let size = 0;
  const zip = new Unzip((file) => {
    refuseForeignPart(file.name);
    if (names.push(file.name) > MAX_PARTS) throw foreignFile("archive");
    if (!WANTED.test(file.name)) return;
    const part: Uint8Array<ArrayBuffer>[] = [];
    chunks.set(file.name, part);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      part.push(chunk);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && size <= MAX_BYTES; at += CHUNK_BYTES) {
      zip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Fault ? error : new Fault((says) => says.damagedZip);
  }
  if (size > MAX_BYTES) throw new Fault((says) => says.tooLargeUnpacked(MAX_MEGABYTES));
  const parts = new Map<string, string>();
  for (const [name, part] of chunks) {
    const xml = decodeUnicode(new Uint8Array(await new Blob(part).arrayBuffer()));
    // The declaration goes, because it may name UTF-16 and `repack` writes UTF-8.
    parts.set(name, xml.replace(/^<\?xml[^>]*>\s*/, ""));
  }
  return { parts, names };
}
