import type { Bot, Decision, Random, Seat } from '@parlor/game-kit';
import { type Claims, claimsIn, werewolfChances } from './belief';
import type { Move } from './move';
import type { Observation } from './observe';
import { claim, type Finding, isClaim, suspectIn, suspicion } from './phrases';

type Situation = Decision<Move, Observation> & { readonly claims: Claims };
type Measure = (seat: Seat) => number;

/** The highest by the first measure, then by the next, and at last by chance. */
function highest(seats: readonly Seat[], random: Random, ...measures: readonly Measure[]): Seat {
  const best = measures.reduce((left, measure) => {
    const most = Math.max(...left.map(measure));
    return left.filter((seat) => measure(seat) > most - 1e-9);
  }, seats);
  return random.pick(best);
}

/** A werewolf reckons as an onlooker would, to see whom the village will believe. */
function chances({ observation, claims }: Situation): Measure {
  const table = observation.table.map((it) => (it.alive ? { ...it, role: null } : it));
  const bySeat = werewolfChances(
    observation.role === 'werewolf' ? { ...observation, table } : observation,
    claims,
  );
  return (seat) => bySeat[seat] ?? 0;
}

/**
 * The likeliest werewolf. Of equals it follows today's talk, so that votes do not scatter. A werewolf names its
 * pack-mate only when that one is lost anyway, to look like a villager.
 */
function suspect(situation: Situation): Seat {
  const { observation, seat: self, random } = situation;
  const { table, speeches, day, role } = observation;
  const chance = chances(situation);
  const seats = table
    .filter((it) => it.alive && it.seat !== self)
    .filter((it) => role !== 'werewolf' || it.role !== 'werewolf' || chance(it.seat) > 0.6)
    .map(({ seat }) => seat);
  const today = speeches.filter((speech) => speech.day === day);
  const named = [...new Map(today.map(({ speaker, said }) => [speaker, suspectIn(said)])).values()];
  return highest(seats, random, chance, (seat) => named.filter((it) => it === seat).length);
}

/** A doctor tends to save a claimant on the night after its claim, and then on every other night. */
function isGuarded({ table, speeches, day }: Observation, claimant: Seat): boolean {
  const claimed = speeches.find(({ speaker, said }) => speaker === claimant && isClaim(said))?.day ?? day;
  return (day - claimed) % 2 === 1 && !table.some(({ role }) => role === 'doctor');
}

function atNight(situation: Situation): Seat {
  const { observation, legal, claims, random } = situation;
  const seats = legal.flatMap((move) => (move.type === 'night' ? [move.seat] : []));
  const chance = chances(situation);
  const trust: Measure = (seat) => -chance(seat);
  switch (observation.role) {
    case 'werewolf':
      return highest(
        seats,
        random,
        (seat) => (claims.has(seat) ? (isGuarded(observation, seat) ? -1 : 1) : 0),
        trust,
      );
    case 'doctor':
      return highest(seats, random, (seat) => Number(claims.has(seat) && chance(seat) <= 0.5), trust);
    case 'seer':
      return highest(
        seats,
        random,
        (seat) => Number(!observation.inspections.some((it) => it.seat === seat)),
        chance,
      );
    default:
      return highest(seats, random, chance);
  }
}

/** The seer speaks up once it has found a werewolf, or has been contradicted, or has two nights to tell of. */
function seerFindings({ observation: { inspections }, claims }: Situation): readonly Finding[] | null {
  return inspections.length > 1 || claims.size > 0 || inspections.some((it) => it.werewolf)
    ? inspections
    : null;
}

/** A werewolf whom a living claimant has named says that it is the seer, and that the claimant is the werewolf. */
function falseFindings({ observation: { table }, claims, seat: self }: Situation): readonly Finding[] | null {
  const accuser = [...claims].find(
    ([claimant, findings]) =>
      table[claimant]?.alive &&
      table[claimant].role === null &&
      findings.some(({ seat, werewolf }) => seat === self && werewolf),
  );
  return accuser ? [{ seat: accuser[0], werewolf: true }] : null;
}

function speech(situation: Situation): string {
  const { role } = situation.observation;
  const findings =
    role === 'seer' ? seerFindings(situation) : role === 'werewolf' ? falseFindings(situation) : null;
  return `${findings ? `${claim(findings)} ` : ''}${suspicion(suspect(situation))}`;
}

/** Claims, and weighs the others' claims, in set phrases. */
export const careful: Bot<Move, Observation> = {
  name: 'careful',
  version: 1,
  choose(decision) {
    const situation = { ...decision, claims: claimsIn(decision.observation) };
    const { phase } = decision.observation;
    if (phase === 'night') return { type: 'night', seat: atNight(situation) };
    return phase === 'talk'
      ? { type: 'say', text: speech(situation) }
      : { type: 'vote', seat: suspect(situation) };
  },
};
