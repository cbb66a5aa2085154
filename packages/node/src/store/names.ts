import { hashText, playerKey } from "@wordgames/core/internal";

/** Sixteen hex digits that stand for a text. It guards against accidents only, and spares loading node:crypto. */
export function digest(text: string): string {
  return [text, `#${text}`].map((part) => hashText(part).toString(16).padStart(8, "0")).join("");
}

/** The name of a player's folder. Whatever the player is called, it holds only a to z, digits and a hyphen. */
export function playerFolderName(player: string): string {
  const key = playerKey(player);
  const readable = key.normalize("NFD").replace(/[^a-z0-9]/g, "");
  return `${readable.slice(0, 20) || "player"}-${digest(key)}`;
}

export function isPlayerFolderName(name: string): boolean {
  return /^[a-z0-9]+-[0-9a-f]{16}$/.test(name);
}
