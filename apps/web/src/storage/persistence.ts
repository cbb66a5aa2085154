// A browser may clear a site's storage unasked.

let hasAsked = false;

/** Asks the browser not to clear it when the disk runs low. The answer changes nothing that the app does. */
export function askToPersist(): void {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}

/** Safari clears it after seven days of use without a visit, unless the site is opened from the home screen. */
export function isClearedAfterAWeek(): boolean {
  // Every browser on an iPad or iPhone is Safari inside, and none of them calls itself Chrome.
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  return isSafari && !matchMedia("(display-mode: standalone)").matches;
}
