// The games of a league, as a caller asks for them. It is pure, so that the command can check a file with it.
import {
  type GameModule,
  isRecord,
  parseSetup,
  quote,
  refuse,
  type Refusal,
  type Setup,
} from '@parlor/game-kit';
import { requests } from '@parlor/protocol';
import { type Measure, measureOf } from '@parlor/ratings';
import { badRequest } from '../../platform/http/api-error';

export interface CheckedEvent {
  readonly ok: true;
  readonly setup: Setup;
  readonly measure: Measure;
  readonly deals: number;
  /** Only for a solo game. */
  readonly maxMoves: number | undefined;
}

/** The list that a request holds. */
export function eventChoicesIn(games: unknown): requests.EventChoice[] {
  if (!Array.isArray(games)) throw badRequest(`\`games\` must be a list of slugs, not ${quote(games)}.`);
  if (games.length === 0) throw badRequest('`games` is empty.');
  const choices: requests.EventChoice[] = [];
  for (const [place, given] of (games as unknown[]).entries()) {
    const { data, error } = requests.EventChoice.safeParse(isRecord(given) ? given : { slug: given });
    const [issue] = error?.issues ?? [];
    if (!data)
      throw badRequest(`\`${['games', place, ...(issue?.path ?? [])].join('.')}\`: ${issue?.message ?? ''}.`);
    if (choices.some(({ slug }) => slug === data.slug))
      throw badRequest(`\`games\` has ${quote(data.slug)} twice.`);
    choices.push(data);
  }
  return choices;
}

export function checkEvent(
  { facts }: GameModule,
  choice: requests.EventChoice,
  deals: number,
): CheckedEvent | Refusal {
  const parsed = parseSetup(facts, { ...choice, duel: true });
  if (!parsed.ok) return parsed;
  const { seats } = parsed.setup;
  if (seats > 1 && choice.moves !== undefined)
    return refuse(`\`moves\` is for a solo game, and ${facts.name} is none.`);
  return {
    ...parsed,
    measure: measureOf({ ...facts, seats }),
    deals: choice.deals ?? deals,
    maxMoves: seats === 1 ? (choice.moves ?? requests.LEAGUE_DEFAULTS.moves) : undefined,
  };
}
