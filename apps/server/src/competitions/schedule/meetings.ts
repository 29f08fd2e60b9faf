// Who meets whom. All subsets of the players were rejected for tables: twelve players make 924 tables of six.
import type { Schedule } from '@parlor/protocol';
import { type Measure, sharesDeals } from '@parlor/ratings';

type Sides = readonly number[];

/** How many matches it takes for each player to have had each seat. House bots fill what cannot be shared evenly. */
export const legsOf = (seats: number, players: number): number => (seats % players === 0 ? players : seats);

/**
 * The meetings to add to those `drawn`, so that every pair of `sides` that is to meet has sat at one table. With two
 * seats that is a plain round robin. A larger table takes whoever meets most new opponents there, or has played least.
 */
export function newMeetings(
  event: { readonly seats: number; readonly measure: Pick<Measure, 'kind'> },
  sides: Sides,
  schedule: Schedule,
  drawn: readonly Sides[],
): Sides[] {
  if (sharesDeals(event.measure))
    return sides.filter((side) => !drawn.some(([had]) => had === side)).map((side) => [side]);
  const all = [...drawn];
  const areDue = (one: number, other: number): boolean =>
    (schedule !== 'gauntlet' || one === 0 || other === 0) &&
    !all.some((table) => table.includes(one) && table.includes(other));
  for (const [place, second] of sides.entries()) {
    for (const first of sides.slice(0, place)) {
      if (!areDue(first, second)) continue;
      const table = [first, second];
      const worth = (side: number): number =>
        table.filter((other) => areDue(side, other)).length -
        all.filter((each) => each.includes(side)).length / (all.length + 1);
      while (table.length < Math.min(event.seats, sides.length)) {
        const left = sides.filter((side) => !table.includes(side));
        table.push(left.reduce((best, side) => (worth(side) > worth(best) ? side : best)));
      }
      all.push(table.sort((a, b) => a - b));
    }
  }
  return all.slice(drawn.length);
}
