/** What the `<word-game>` element says besides the web app's sentences. Most are for whoever put it on the page. */
export const texts = {
  noGame: (games: string): string => `Give this element a game. The games are: ${games}.`,
  badValue: (attribute: string, wanted: string): string => `${attribute} is not valid. It takes: ${wanted}`,
  notOfGame: (attribute: string, title: string): string => `${title} does not take ${attribute}.`,
  notTogether: (one: string, other: string): string => `${one} and ${other} cannot be used together.`,
  noWords: "The list of words is empty.",
  notLoaded: (path: string): string =>
    `${path} did not load. Check your internet. If this is your site, serve its whole folder beside word-game.js.`,
  noRoom: "This browser cannot save games, because its storage is blocked or full.",
  unreadable: "A saved game is damaged, or from a newer version.",
  leftOver: (title: string, day: string): string => `You did not finish ${title} on ${day}. Here is today's puzzle.`,
  today: "Play today's puzzle",
};

export type ElementTexts = typeof texts;
