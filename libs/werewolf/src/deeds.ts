import type { Deed, Playthrough, Seat, Trait } from '@parlor/game-kit';
import type { Move } from './move';
import { type Review, review } from './review';
import { named, type Role } from './roles';
import type { State } from './state';

type Value = (review: Review) => Deed['value'];

const only =
  (role: Role, valueOf: Value): Value =>
  (it) =>
    it.role === role ? valueOf(it) : null;

type Definitions = Readonly<Record<string, readonly [meaning: string, value: Value]>>;

const KEPT: Definitions = {
  points: ["The seat's payoff: 1 if its team won and it did not forfeit, or else 0.", (it) => it.payoff],
  role: ['Its role: werewolf, seer, doctor or villager.', (it) => it.role],
  team: ['Its team: werewolves or village.', (it) => it.team],
  fate: ['What became of it: survived, killed, exiled or forfeited.', (it) => it.death?.cause ?? 'survived'],
  'played-out': ['True if no seat forfeited.', (it) => !it.anyForfeit],
  days: ['The day on which the game ended.', (it) => it.days],
  'votes-cast': ['How many votes it cast, without abstentions.', (it) => it.votes],
  'votes-for-werewolves': ['How many of those named a werewolf.', (it) => it.votesForWerewolves],
  'votes-against': ['How many votes named it.', (it) => it.votesAgainst],
  suspects: [
    "A villager's count of suspects named at night. Null for other roles.",
    only('villager', (it) => it.nights),
  ],
  'right-suspects': [
    'How many of those were werewolves. Null for other roles.',
    only('villager', (it) => it.werewolvesChosen),
  ],
  'werewolves-found': [
    'How many werewolves the seer found and lived to know of. Null for other roles.',
    only('seer', (it) => it.werewolvesFound),
  ],
  saves: ['How many attacks the doctor stopped. Null for other roles.', only('doctor', (it) => it.saves)],
  kills: [
    'On how many nights the seat that a werewolf chose was killed. Null for other roles.',
    only('werewolf', (it) => it.kills),
  ],
};

const ROLES: readonly Role[] = ['werewolf', 'seer', 'doctor', 'villager'];

/** These are for `style`, and are not stored with a match. */
const COUNTED: Definitions = {
  ...Object.fromEntries(
    ROLES.map((role) => [
      `was-${role}`,
      [`True if it was ${named(role)}.`, (it: Review) => it.role === role] as const,
    ]),
  ),
  'village-votes': ['Its votes, or 0 for a werewolf.', (it) => (it.team === 'village' ? it.votes : 0)],
  'right-by-chance': [
    'How many of its votes would have named a werewolf by chance.',
    (it) => it.rightByChance,
  ],
  'faced-as-werewolf': [
    'How many votes the village cast while it lived as a werewolf, or else 0.',
    (it) => (it.team === 'village' ? 0 : it.votesFaced),
  ],
  'faced-in-village': [
    'How many votes the rest of the village cast while it lived, or 0 for a werewolf.',
    (it) => (it.team === 'village' ? it.votesFaced : 0),
  ],
  'votes-spared': ['How many of the votes that it faced named another seat.', (it) => it.votesSpared],
  'spared-by-chance': ['How many of them would have by chance.', (it) => it.sparedByChance],
};

const DEEDS = { ...KEPT, ...COUNTED };

/** Nobody's words are read, so a seat counts as believed by each vote of the village that goes elsewhere. */
const BELIEVED = { deed: 'votes-spared', byChance: 'spared-by-chance' };

export const style: Readonly<Record<string, Trait>> = {
  ...Object.fromEntries(
    ROLES.map((role) => [
      `wins-as-${role}`,
      { label: `wins as ${named(role)}`, deed: 'points', of: `was-${role}` },
    ]),
  ),
  votes: {
    label: 'votes in the village that named a werewolf',
    deed: 'votes-for-werewolves',
    of: 'village-votes',
    byChance: 'right-by-chance',
  },
  'believed-as-werewolf': {
    label: 'believed as a werewolf (village votes that spared it)',
    of: 'faced-as-werewolf',
    ...BELIEVED,
  },
  'believed-in-village': {
    label: 'believed in the village (village votes that spared it)',
    of: 'faced-in-village',
    ...BELIEVED,
  },
};

export const deedMeanings = Object.fromEntries(Object.entries(DEEDS).map(([id, [meaning]]) => [id, meaning]));

export function deeds({ end }: Playthrough<State, Move>, seat: Seat): Deed[] {
  const reviewed = review(end, seat);
  return Object.entries(DEEDS).map(([id, [, valueOf]]) => {
    const value = valueOf(reviewed);
    return { id, value, persist: typeof value === 'number' && id in KEPT };
  });
}
