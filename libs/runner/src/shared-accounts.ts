// Accounts as the arena keeps them: flat amounts, each named "WHAT WHOSE".
import type { Leased } from '@parlor/protocol';
import { Accounts } from './books';

type Flat = Pick<Leased['others'], 'sums' | 'peaks'>;

const BAD_ANSWERS = 'badAnswers';

/** Requests in flight count as estimates, so that the arena knows of them if this machine is never heard from again. */
export function amountsOf({ tallies, badAnswers, dearest, inFlight }: Accounts): Flat {
  const sums: Flat['sums'] = {};
  const add = (whose: string, amounts: Record<string, number>): void => {
    for (const [what, amount] of Object.entries(amounts))
      sums[`${what} ${whose}`] = (sums[`${what} ${whose}`] ?? 0) + amount;
  };
  for (const [key, tally] of Object.entries(tallies)) add(key, tally);
  for (const [seat, count] of Object.entries(badAnswers)) add(seat, { [BAD_ANSWERS]: count });
  for (const [key, costs] of Object.entries(inFlight))
    for (const cost of costs) add(key, { cost, estimated: 1, estimatedCost: cost });
  return { sums, peaks: dearest };
}

export function accountsFrom({ sums, peaks }: Flat): Accounts {
  const accounts = Accounts.parse({ dearest: peaks });
  for (const [name, amount] of Object.entries(sums)) {
    const [, what, whose] = /^(\w+) (.+)$/s.exec(name) ?? [];
    if (what === undefined || whose === undefined || whose in Object.prototype) continue;
    if (what === BAD_ANSWERS) accounts.badAnswers[whose] = amount;
    else (accounts.tallies[whose] ??= {})[what] = amount;
  }
  return accounts;
}
