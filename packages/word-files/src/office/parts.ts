import { zipSync } from "fflate";

/** The XML of each part, by its path. */
export type Parts = ReadonlyMap<string, string>;

/** A library gets only the parts that were measured, in UTF-8 and without compression. */
export function repack(parts: Parts): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, encoder.encode(xml)])), { level: 0 });
}
