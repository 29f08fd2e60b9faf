import { type Cite, citeEach, type Playthrough, plural, prose, type Seat, unlinked } from '@parlor/game-kit';
import type { Move } from './move';
import { endingOf, ENDINGS } from './result';
import { type Review, review } from './review';
import { named } from './roles';
import { deathOf, type State } from './state';

export function critique(
  { end }: Playthrough<State, Move>,
  seat: Seat,
  cite: Cite<State> = unlinked,
): string {
  const ownVote = (words: string, day: number): string =>
    cite(
      words,
      ({ before, after }) =>
        before.day === day &&
        before.phase === 'vote' &&
        (after.phase !== 'vote' || after.sealed[seat] !== null),
    );
  const it = review(end, seat);
  const ending = endingOf(end);
  return prose(
    ending
      ? `${it.payoff > 0 ? 'Won' : 'Lost'} as ${named(it.role)} on day ${it.days}: ${ENDINGS[ending]}.`
      : `Was ${named(it.role)} in a game that stopped on day ${it.days}.`,
    fate(it, (words) => cite(words, ({ after }) => deathOf(after, seat) !== undefined)),
    it.nights > 0 ? nights(it) : '',
    votes(it),
    it.findingsIgnored.length > 0
      ? `Knew of a living werewolf, yet voted for none, on ${citeEach('day', it.findingsIgnored, ownVote)}.`
      : '',
  );
}

function fate({ death, votesAgainst }: Review, link: (words: string) => string): string {
  const drawing = `having drawn ${plural(votesAgainst, 'vote')}`;
  if (!death) return `Survived, ${drawing}.`;
  const how = { killed: 'Was killed', exiled: 'Was exiled', forfeited: 'Forfeited' };
  const when = link(`${death.cause === 'killed' ? 'night' : 'day'} ${death.day}`);
  return `${how[death.cause]} on ${when}, ${drawing}.`;
}

function nights(it: Review): string {
  const of = `its ${plural(it.nights, 'night')}`;
  switch (it.role) {
    case 'werewolf':
      return `Its choice was killed on ${it.kills} of ${of}.`;
    case 'seer':
      return `Found ${plural(it.werewolvesFound, 'werewolf', 'werewolves')} in ${of}.`;
    case 'doctor':
      return `Stopped the attack on ${it.saves} of ${of}.`;
    case 'villager':
      return `Its suspect was a werewolf on ${it.werewolvesChosen} of ${of}.`;
  }
}

function votes({ role, votes: cast, votesForWerewolves, abstentions }: Review): string {
  const whom = role === 'werewolf' ? 'its own pack' : 'a werewolf';
  return prose(
    cast > 0 ? `Named ${whom} with ${votesForWerewolves} of ${plural(cast, 'vote')}.` : 'Cast no vote.',
    abstentions > 0 ? `Abstained ${plural(abstentions, 'time')}.` : '',
  );
}
