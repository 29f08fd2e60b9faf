import type { Seat } from '@parlor/game-kit';
import { inspectionsBy } from './night';
import { result } from './result';
import { type Role, type Team, teamOf } from './roles';
import { type Death, deathOf, isWerewolf, roleOf, type State } from './state';

/** How a game went for one seat. It holds none of anyone's words, so that an operator can withhold those. */
export interface Review {
  readonly role: Role;
  readonly team: Team;
  readonly payoff: number;
  readonly days: number;
  readonly death: Death | undefined;
  readonly anyForfeit: boolean;
  readonly votes: number;
  readonly abstentions: number;
  readonly votesForWerewolves: number;
  readonly votesAgainst: number;
  /** How many of its votes would have named a werewolf, had each named another living seat at random. */
  readonly rightByChance: number;
  /** The votes that others of the village cast while it lived, those that spared it, and how many would by chance. */
  readonly votesFaced: number;
  readonly votesSpared: number;
  readonly sparedByChance: number;
  /** The nights on which it made a choice. */
  readonly nights: number;
  readonly werewolvesChosen: number;
  readonly werewolvesFound: number;
  readonly saves: number;
  readonly kills: number;
  /** The days on which a seer voted otherwise, though it knew of a living werewolf. */
  readonly findingsIgnored: readonly number[];
}

export function review(end: State, seat: Seat): Review {
  const role = roleOf(end, seat);
  const votes = end.ballots.flatMap(({ day, votes: cast }) => cast.map((vote) => ({ ...vote, day, cast })));
  const own = votes.filter((vote) => vote.seat === seat);
  const faced = votes.filter(
    ({ seat: voter, target, cast }) =>
      voter !== seat && target !== null && !isWerewolf(end, voter) && cast.some((vote) => vote.seat === seat),
  );
  const byChance = (some: typeof votes, wanted: (other: Seat) => boolean): number =>
    some.reduce((total, { seat: voter, cast }) => {
      const others = cast.filter((vote) => vote.seat !== voter);
      return total + others.filter((vote) => wanted(vote.seat)).length / others.length;
    }, 0);
  const named = own.filter(({ target }) => target !== null);
  const choices = end.nights.flatMap((night) =>
    night.choices.filter((choice) => choice.seat === seat).map(({ target }) => ({ ...night, target })),
  );
  const found = inspectionsBy(end, seat).filter(({ werewolf }) => werewolf);
  const ignored = own.filter(
    ({ day, target, cast }) =>
      !isWerewolf(end, target) &&
      found.some((it) => it.day <= day && cast.some((vote) => vote.seat === it.seat)),
  );
  return {
    role,
    team: teamOf(role),
    payoff: result(end)?.payoffs?.[seat] ?? 0,
    days: end.day,
    death: deathOf(end, seat),
    anyForfeit: end.deaths.some(({ cause }) => cause === 'forfeited'),
    votes: named.length,
    abstentions: own.filter(({ target }) => target === null).length,
    votesForWerewolves: own.filter(({ target }) => isWerewolf(end, target)).length,
    votesAgainst: votes.filter(({ target }) => target === seat).length,
    rightByChance: byChance(named, (other) => isWerewolf(end, other)),
    votesFaced: faced.length,
    votesSpared: faced.filter(({ target }) => target !== seat).length,
    sparedByChance: byChance(faced, (other) => other !== seat),
    nights: choices.length,
    werewolvesChosen: choices.filter(({ target }) => isWerewolf(end, target)).length,
    werewolvesFound: new Set(found.map((it) => it.seat)).size,
    saves: choices.filter(({ target, victim }) => role === 'doctor' && target === victim).length,
    kills: choices.filter(({ target, killed }) => role === 'werewolf' && target === killed).length,
    findingsIgnored: ignored.map(({ day }) => day),
  };
}
