import { type GameModule, isRecord, quote, seatRangeOf } from '@parlor/game-kit';
import { type requests } from '@parlor/protocol';
import { DEFAULT_SPRT, sprtProblem, type SprtSettings } from '@parlor/ratings';
import { badRequest } from '../../platform/http/api-error';

export function duelEvent(game: GameModule, { options, maxMoves }: requests.DuelBody): requests.EventChoice {
  const { slug, name, payoffs } = game.facts;
  const { min, max } = seatRangeOf(game.facts);
  if (max === 1 && maxMoves === undefined)
    throw badRequest(
      `${name} is a solo game, so a duel needs \`maxMoves\`: each side is scored after that many.`,
    );
  if (min > 2) throw badRequest(`${name} needs at least ${min} seats, and a duel has two. Use a league.`);
  if (payoffs?.cooperative)
    throw badRequest(`${name} is cooperative, and a duel needs two opponents. Use a league.`);
  // The planner checks the options.
  return { slug, seats: Math.min(2, max), options: options as requests.EventChoice['options'] };
}

export function sprtOf({ sprt }: requests.DuelBody): SprtSettings | null {
  if (sprt === undefined || sprt === false) return null;
  if (sprt === true) return DEFAULT_SPRT;
  if (!isRecord(sprt)) throw badRequest(`\`sprt\` must be true, false or an object, not ${quote(sprt)}.`);
  for (const [name, value] of Object.entries(sprt)) {
    if (!Object.hasOwn(DEFAULT_SPRT, name))
      throw badRequest(`\`sprt\` takes elo0, elo1, alpha and beta, not ${quote(name)}.`);
    if (typeof value !== 'number')
      throw badRequest(`\`sprt.${name}\` must be a number, not ${quote(value)}.`);
  }
  const settings = { ...DEFAULT_SPRT, ...sprt };
  const problem = sprtProblem(settings);
  if (problem) throw badRequest(`In \`sprt\`, ${problem}`);
  return settings;
}

export function seedOf({ seed, publicSeed }: requests.DuelBody): string | undefined {
  if (seed === undefined) return undefined;
  if (publicSeed !== undefined) throw badRequest('Send `seed` or `publicSeed`, not both.');
  if (typeof seed === 'number' || (typeof seed === 'string' && seed !== '')) return String(seed);
  throw badRequest(`\`seed\` must be a number or some text, not ${quote(seed)}.`);
}
