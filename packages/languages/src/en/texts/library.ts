/** Core stands alone, so it holds its own English, and uses that when it is given no messages. */
export const texts: undefined = undefined;
