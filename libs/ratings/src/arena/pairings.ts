import { checkCounts, compareIds, sum } from '../fit/counts';

/** The games between two players in one order of seats. Repeats add up, so one game a row also works. */
export interface Pairing {
  readonly first: string;
  readonly second: string;
  readonly firstWins: number;
  readonly secondWins: number;
  readonly draws: number;
  /** Only for pairs from a table of three or more: how many make one observation. They have no first seat. */
  readonly perObservation?: number;
}

export interface WinRecord {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A player's games against one opponent, from either seat. */
export interface HeadToHead extends WinRecord {
  readonly opponent: string;
}

/**
 * One row for each order of seats, sorted, so that every later sum adds the same numbers in the same order.
 * A player's games against itself say nothing of its strength, and are left out.
 */
export function mergePairings(pairings: Iterable<Pairing>): Pairing[] {
  const order = (a: Pairing, b: Pairing): number =>
    compareIds(a.first, b.first) ||
    compareIds(a.second, b.second) ||
    (a.perObservation ?? 0) - (b.perObservation ?? 0);
  const sorted = [...pairings].sort(order);
  const merged: Pairing[] = [];
  for (const row of sorted) {
    const { first, second, firstWins, secondWins, draws } = row;
    checkCounts([firstWins, secondWins, draws], `The wins and draws of ${first} against ${second}`);
    if (first === second || firstWins + secondWins + draws === 0) continue;
    const last = merged.at(-1);
    if (last && order(last, row) === 0) {
      merged[merged.length - 1] = {
        ...last,
        firstWins: last.firstWins + firstWins,
        secondWins: last.secondWins + secondWins,
        draws: last.draws + draws,
      };
    } else merged.push(row);
  }
  return merged;
}

export function totalOf(tallies: readonly Omit<WinRecord, 'games'>[]): WinRecord {
  const wins = sum(tallies.map((tally) => tally.wins));
  const draws = sum(tallies.map((tally) => tally.draws));
  const losses = sum(tallies.map((tally) => tally.losses));
  return { games: wins + draws + losses, wins, draws, losses };
}

/** Each player's record against each of its opponents, in order of their ids. */
export function headToHeads(pairings: readonly Pairing[]): Map<string, HeadToHead[]> {
  const bothWays = pairings.flatMap(({ first, second, firstWins, secondWins, draws }) => [
    { first, second, firstWins, secondWins, draws },
    { first: second, second: first, firstWins: secondWins, secondWins: firstWins, draws },
  ]);
  const records = new Map<string, HeadToHead[]>();
  for (const { first, second, firstWins, secondWins, draws } of mergePairings(bothWays)) {
    const record = records.get(first) ?? [];
    const games = firstWins + draws + secondWins;
    record.push({ opponent: second, games, wins: firstWins, draws, losses: secondWins });
    records.set(first, record);
  }
  return records;
}
