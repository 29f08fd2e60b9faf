// What a league is to find out, as its organiser asks for it.
import { quote } from '@parlor/game-kit';
import { requests } from '@parlor/protocol';
import type { GateSettings } from '@parlor/ratings';
import { badRequest } from '../../platform/http/api-error';
import { type CompetitionRow, playerNames, sidesOf } from '../director/competition';
import { planOf } from '../director/stored-plans';
import type { Plan } from '../schedule/plan';
import { ladderIn } from './check-ladder';

type Aims = Pick<Plan, 'margin' | 'anchor' | 'gate' | 'ladder' | 'luck'>;

function gateIn(given: unknown): GateSettings {
  const { data } = requests.GateChoice.safeParse(given);
  if (!data)
    throw badRequest('`gate` must be {name, opponent, required}: two names, and from -1000 to 1000 Elo.');
  if (data.name === data.opponent) throw badRequest('`gate` needs two different players.');
  return data;
}

/** The league's aims after this request. */
export function aimsIn(body: requests.LeagueStartBody, row: CompetitionRow): Aims {
  const plan = planOf(row);
  const kept: Aims = body.reset ? {} : plan;
  const gate = body.gate === undefined ? kept.gate : gateIn(body.gate);
  const ladder = body.ladder === undefined ? kept.ladder : ladderIn(body.ladder);
  if (gate && ladder) throw badRequest('A league with a `ladder` has its gate in that.');
  const { margin = kept.margin, anchor = kept.anchor, luck = kept.luck } = body;
  const names = playerNames(row).filter((_, side) => !sidesOf(row)[side]?.withdrawn);
  for (const [key, name] of [
    ['anchor', anchor],
    ['gate', gate?.name],
    ['gate', gate?.opponent],
  ])
    if (name !== undefined && !names.includes(name))
      throw badRequest(
        `\`${key}\` names ${quote(name)}, who is no player of this league. Give another, or \`reset\`.`,
      );
  return { margin: requests.marginFor({ schedule: plan.schedule, margin }), anchor, gate, ladder, luck };
}
