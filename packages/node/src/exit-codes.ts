export const EXIT_CODES = { data: 1, usage: 2, interrupted: 130 } as const;
