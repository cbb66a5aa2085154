/** The first bytes of a file, one character for each, to be matched against a signature. */
export function headOf(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

/** The text of bytes that are UTF-8, unless a byte order mark says UTF-16. It needs no detector, which is slow to load. */
export function decodeUnicode(bytes: Uint8Array): string {
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[headOf(bytes, 2)];
  // What is left of UTF-32, or of UTF-16 with no byte order mark, is ASCII with zeros between.
  return new TextDecoder(encoding).decode(bytes).replaceAll("\0", "");
}
