// An address is a hash, `#/screen/subject?name=value`, so the site works from any folder of any host.

export interface Route {
  readonly screen: string;
  /** What the screen is about, such as a game or a code. */
  readonly subject: string;
  readonly query: URLSearchParams;
}

export const HOME = "#/";

export function parseRoute(address: string): Route {
  const [, screen = "", subject = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)/s.exec(address) ?? [];
  return { screen, subject, query: new URLSearchParams(query) };
}

/** Values that are undefined or false are left out, and the rest sorted, so that one game has one address. */
export function addressOf(screen: string, subject = "", values: object = {}): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(given.sort().map(([name, value]) => [name, String(value)])).toString();
  return `#/${screen}${subject && `/${subject}`}${query && `?${query}`}`;
}

/** An address as a link to send to someone. */
export function linkTo(address: string): string {
  return location.href.replace(/[?#].*|$/s, () => address);
}
