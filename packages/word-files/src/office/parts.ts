import { zipSync } from "fflate";

/** The XML of each part, by its path. */
export type Parts = ReadonlyMap<string, string>;

/** Zips the parts again, uncompressed and in UTF-8, so that a library sees only what was checked against the limits. */
export function repack(parts: Parts): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, encoder.encode(xml)])), { level: 0 });
}
