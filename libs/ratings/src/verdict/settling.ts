// Whether a league has shown what it was asked: an order to within a margin, or one player's lead over another.
import type { Gap, LeadGate } from '@parlor/protocol';
import type { Estimate } from '../fit/elo';
import { alphaForPairs } from '../fit/ranks';
import { eloLead, type Reading } from './reading';

export interface GateSettings {
  readonly name: string;
  readonly opponent: string;
  /** The lead in Elo that `name` must be shown to have. */
  readonly required: number;
}

export function gateOutcome({ low, high }: Omit<Estimate, 'elo'>, required: number): LeadGate['outcome'] {
  if (low > required) return 'passed';
  return high < required ? 'failed' : 'undecided';
}

function leadIn(reading: Reading, name: string, opponent: string): Estimate {
  const isDuel = reading.standings.length === 2 && reading.tables.length === 1;
  return isDuel ? eloLead(reading, name, opponent) : reading.fit.lead(name, [opponent]).interval();
}

/** Between each two neighbours. They are apart by the same test that gives them different ranks. */
export function gapsOf(reading: Reading, margin: number): Gap[] {
  const { fit, standings } = reading;
  return standings.flatMap(({ name, group, rank }, place): Gap | [] => {
    const next = standings[place + 1];
    if (next?.group !== group) return [];
    const alpha = alphaForPairs(standings.filter((row) => row.group === group).length);
    const lead = leadIn(reading, name, next.name);
    const isApart = rank < next.rank && fit.lead(name, [next.name]).isShown(alpha);
    const isClose = lead.high < margin && lead.low > -margin;
    return { name, opponent: next.name, ...lead, state: isApart ? 'apart' : isClose ? 'close' : 'open' };
  });
}

/** `reading` is null while it is too early to rank. */
export function gateOf(reading: Reading | null, gate: GateSettings): LeadGate {
  const { name, opponent, required } = gate;
  const [own, other] = [name, opponent].map((it) => reading?.standings.find((row) => row.name === it));
  const lead = reading && own && own.group === other?.group ? leadIn(reading, name, opponent) : null;
  return { name, opponent, required, lead, outcome: lead ? gateOutcome(lead, required) : 'undecided' };
}
