/** In play, letters are guesses, so commands have signs. A command with no key here is typed out. */
export const SIGNS = { help: "?", hint: "!", clue: "#" } as const;
