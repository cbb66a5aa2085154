import { useSyncExternalStore } from "preact/compat";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useAddress(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
}
