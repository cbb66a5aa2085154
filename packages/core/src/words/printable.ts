/**
 * Text from a user, made safe to show on one line. Control characters, and the marks that reorder what follows them,
 * become U+FFFD, so that an escape sequence shows as text and does nothing.
 */
export function printable(text: string, maxLength = 500): string {
  const shown = text.length > maxLength ? `${text.slice(0, maxLength)}...` : text;
  return shown.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
