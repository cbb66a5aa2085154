import { playerKey } from "@wordgames/core/records";

/**
 * Sixteen hex digits that stand for some bytes. Files are named by it, so it never changes. It guards only against
 * accidents: loading node:crypto, or taking a byte at a time, would hold up the first prompt.
 */
export function digest(bytes: Uint8Array): string {
  // The zeros at the end stir the last bytes as well as the rest.
  const padded = new Uint8Array(bytes.length + 16);
  padded.set(bytes);
  const blocks = new DataView(padded.buffer);
  const end = padded.length - 4;
  let high = bytes.length;
  let low = 0x2545f491;
  for (let at = 0; at <= end; at += 4) {
    low = Math.imul(low ^ blocks.getInt32(at, true), 0x85ebca6b);
    high = Math.imul(high ^ low ^ (low >>> 15), 0xc2b2ae35);
    high ^= high >>> 13;
    low ^= high;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** The name of a player's folder. Whatever the player is called, it holds only a to z, digits and a hyphen. */
export function playerFolderName(player: string): string {
  const key = playerKey(player);
  const readable = key.normalize("NFD").replace(/[^a-z0-9]/g, "");
  return `${readable.slice(0, 20) || "player"}-${digest(Buffer.from(key))}`;
}

export function isPlayerFolderName(name: string): boolean {
  return /^[a-z0-9]+-[0-9a-f]{16}$/.test(name);
}
