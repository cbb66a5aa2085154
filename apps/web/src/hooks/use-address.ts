import { startTransition, useEffect, useState } from "react";

/** The page's hash. It changes in a transition, so one screen stays until the next has loaded. */
export function useAddress(): string {
  const [address, setAddress] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => startTransition(() => setAddress(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}
