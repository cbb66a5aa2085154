import { useAnimation } from "ink";

export const REVEAL_MS = 300;
const MOST_STEPS = 8;

/** How many of `length` tiles have been turned. They turn from the left while `isActive`, and otherwise all are. */
export function useReveal(length: number, isActive: boolean): number {
  const step = Math.ceil(length / MOST_STEPS);
  const { frame } = useAnimation({ interval: (REVEAL_MS * step) / length, isActive });
  return isActive ? (frame + 1) * step : length;
}
