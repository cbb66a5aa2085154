/** The calendar date of a moment where the player is, as YYYY-MM-DD. */
export function localDay(moment: Date): string {
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}
