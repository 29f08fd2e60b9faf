// Version 0.1 stored a plan in one of two shapes without rounds.
import { z } from 'zod';
import { jsonColumn } from '../../platform/database/json-column';
import { termsColumn } from '../../play/match-state/columns';
import type { Meeting, Plan, PlannedEvent } from '../schedule/plan';

type FlatLeague = Omit<Plan, 'rounds' | 'seeded' | 'sharedDeals'> & {
  readonly meetings: readonly Omit<Meeting, 'deals'>[];
};
type FlatDuel = Pick<Plan, 'parallel' | 'seeded'> &
  Pick<PlannedEvent, 'terms'> &
  Partial<Pick<PlannedEvent, 'measure'>> & { readonly pairs: number };

export const planColumn = jsonColumn<Plan | FlatLeague | FlatDuel>(
  'duel.plan',
  z.union([
    z.object({ events: z.array(z.unknown()) }),
    z.object({ terms: termsColumn.schema, pairs: z.number() }),
  ]),
);

function leagueOf({ terms, pairs: deals, measure, ...rest }: FlatDuel): FlatLeague {
  measure ??= { slug: terms.slug, kind: 'points', unit: 'share of points' };
  const meetings = (terms.seats === 1 ? [[0], [1]] : [[0, 1]]).map((sides) => ({ event: 0, sides }));
  const events = [{ terms, measure, deals }];
  return { ...rest, events, meetings, deals, size: 2, schedule: 'round-robin', assist: terms.assist };
}

export function planOf(row: { readonly plan: unknown }): Plan {
  const stored = planColumn.read(row.plan);
  if ('rounds' in stored) return stored;
  const { meetings, ...plan } = 'pairs' in stored ? leagueOf(stored) : stored;
  const round = meetings.map((meeting) => ({ ...meeting, deals: plan.events[meeting.event]?.deals ?? 0 }));
  return { sharedDeals: true, seeded: plan.publicSeed !== undefined, ...plan, rounds: [{ meetings: round }] };
}
