// Dates and the names of languages, as the reader's language writes them.
import { type Messages, withMessages } from "@wordgames/core/messages";

type Format = "long" | "short" | "inYear" | "heading" | "month" | "weekday";

const FORMATS: Readonly<Record<Format, Intl.DateTimeFormatOptions>> = {
  long: { day: "numeric", month: "long", year: "numeric" },
  short: { day: "numeric", month: "short", year: "numeric" },
  inYear: { day: "numeric", month: "short" },
  heading: { weekday: "long", day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

/** Making a formatter takes a hundred times as long as using one, and a history has a date on every row. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** `day` is written as YYYY-MM-DD. */
export function formatDay(day: string, locale: string, format: Format = "long"): string {
  const key = `${locale} ${format}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...FORMATS[format], timeZone: "UTC" });
  formatters.set(key, formatter);
  return formatter.format(new Date(`${day}T00:00Z`));
}

/** The library gives its sentences dates as YYYY-MM-DD. These write them out. */
export function withDates(messages: Messages, locale: string): Messages {
  const { series, practice, report } = messages;
  const long = (day: string): string => formatDay(day, locale);
  return withMessages(
    {
      series: {
        title: (parts) => series.title({ ...parts, daily: parts.daily && formatDay(parts.daily, locale, "short") }),
      },
      practice: { nextDue: (day, isTomorrow) => practice.nextDue(long(day), isTomorrow) },
      report: {
        scope: (pupils, words, lists, days) =>
          report.scope(pupils, words, lists, days && [long(days[0]), long(days[1])]),
      },
    },
    messages,
  );
}

/** A language without its region. A record leaves English unsaid. */
export function baseLanguage(lang = "en"): string {
  return lang.toLowerCase().replace(/-.*/s, "");
}

export function languageName(lang: string | undefined, locale: string): string {
  return new Intl.DisplayNames(locale, { type: "language" }).of(baseLanguage(lang)) ?? baseLanguage(lang);
}

/** The name of the words' language, unless it is that of the sentences. */
export function otherLanguage(lang: string | undefined, locale: string): string | undefined {
  return baseLanguage(lang) === baseLanguage(locale) ? undefined : languageName(lang, locale);
}
