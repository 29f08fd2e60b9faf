import { quote } from '@parlor/game-kit';
import { Ladder } from '@parlor/protocol';
import { sharesDeals } from '@parlor/ratings';
import type { Side } from '../../platform/database/generated/client';
import { badRequest } from '../../platform/http/api-error';
import { sideOfRung } from '../director/ladders';
import type { PlannedEvent } from '../schedule/plan';

export function ladderIn(given: unknown): Ladder {
  const { data, error } = Ladder.safeParse(given);
  const [issue] = error?.issues ?? [];
  if (!data)
    throw badRequest(`\`${['ladder', ...(issue?.path ?? [])].join('.')}\`: ${issue?.message ?? ''}.`);
  return data;
}

/** Refuses a ladder on which the first player could not be placed in this game. `playing` are those who play it. */
export function checkRungs(
  { games, gate }: Ladder,
  { measure }: PlannedEvent,
  playing: readonly Side[],
): void {
  const { rungs, rival } = games.find(({ slug }) => slug === measure.slug) ?? {};
  const refuse = (what: string): Error => badRequest(`In ${measure.slug}, \`ladder\` needs ${what}.`);
  if (!rungs) throw refuse('rungs');
  if (gate && !rival) throw refuse('a `rival` for its gate');
  if (playing[0]?.side !== 0) throw refuse("the league's first player to play");
  for (const [place, rung] of rungs.entries()) {
    const [{ name, rating, score }, below] = [rung, rungs[place - 1]];
    if ((score !== undefined) !== sharesDeals(measure))
      throw refuse(sharesDeals(measure) ? 'a `score` for each rung' : 'rungs with no `score`');
    if (below && (below.rating >= rating || Number(below.score) >= Number(score)))
      throw refuse('its rungs in rising order');
    if (score === undefined && !sideOfRung(playing, rung)) throw refuse(`a player called ${quote(name)}`);
  }
}
