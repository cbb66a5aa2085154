/** A date in the language that is being read, and in the player's own region of it if the browser names one. */
export function formatDay(day: string, lang: string, format: Intl.DateTimeFormatOptions): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
  return new Date(`${day}T12:00`).toLocaleDateString(locale, format);
}
