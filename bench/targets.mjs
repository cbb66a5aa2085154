// How every benchmark reports a figure that has a target in docs/performance.md.

/** The word to print beside a target. A miss also fails the process, but only at its end, so every figure is shown. */
export function verdict(isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? "met" : "MISSED";
}
