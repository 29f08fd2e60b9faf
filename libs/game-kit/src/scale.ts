// The house scale of one game: bots of measured strength, against which anyone's player gets the same rating.
import { botNamed } from './bots';
import type { GameModule } from './game';
import { isRecord, quote } from './input';

/** The bot that every scale holds at 1000. */
export const SCALE_ANCHOR = 'careful';

function isRung(rung: unknown, isSolo: boolean): boolean {
  if (!isRecord(rung) || typeof rung.name !== 'string') return false;
  return [rung.rating, rung.error, isSolo ? rung.score : 0].every(Number.isFinite);
}

/** Why nobody can be rated on this game's scale, as the end of a sentence about the game. Null if they can. */
export function scaleProblem(game: GameModule): string | null {
  const { houseScale: scale, facts } = game;
  if (!scale) return 'has no house scale';
  const [rungs, isSolo] = [
    scale.rungs as unknown,
    (scale.seats ?? facts.seats) === 1 || facts.payoffs?.cooperative === true,
  ];
  if (!Array.isArray(rungs) || rungs.length < 2 || !rungs.every((rung) => isRung(rung, isSolo)))
    return `needs two or more rungs in its house scale, each {name, version, rating, error${isSolo ? ', score' : ''}}`;
  if (scale.rules !== facts.rules)
    return `has a house scale for the rules ${quote(scale.rules)}, and not its own`;
  for (const [place, { name, version, rating, score = rating }] of scale.rungs.entries()) {
    const [bot, below] = [botNamed(game, name), scale.rungs[place - 1]];
    if (bot?.version !== version)
      return `has a house scale for ${name}@${version}, which is not one of its bots`;
    if (below && (below.rating >= rating || (below.score ?? below.rating) >= score))
      return `has ${name} out of order in its house scale`;
  }
  return null;
}
