/**
 * The words of one turn, when each takes `count` of them from one pile. The piles take turns in proportion to their
 * sizes, and each is gone through again and again in its own order. `turn` may be negative.
 */
export function wordsOfTurn(piles: readonly (readonly string[])[], count: number, turn: number): string[] {
  const round = piles
    .flatMap((pile) => {
      const turns = Math.ceil(pile.length / count);
      return Array.from({ length: turns }, (_, nth) => ({ pile, turns, nth }));
    })
    .sort((a, b) => a.nth / a.turns - b.nth / b.turns);
  const { pile, turns, nth } = round.at(turn % round.length) as (typeof round)[number];
  const first = (Math.floor(turn / round.length) * turns + nth) * count;
  return Array.from({ length: Math.min(count, pile.length) }, (_, at) => pile.at((first + at) % pile.length) as string);
}
