// The optional parts for options, payoffs, sealed moves, forfeits and drawings, as far as they show without playing.
import type { Facts, GameModule } from '../game';
import { isRecord } from '../input';
import { defaultSetup, parseSetup } from '../setup';
import { demand, isText } from './facts';
import { Fault } from './report';

function checkOptions(facts: Facts): void {
  const { options = {}, duelOptions = {} }: { options?: unknown; duelOptions?: unknown } = facts;
  demand(isRecord(options), 'facts.options', 'an object', options);
  for (const [name, schema] of Object.entries(options)) {
    const whole = isRecord(schema) && schema.default !== undefined && isText(schema.description);
    demand(whole, `facts.options.${name}`, 'a JSON Schema with a default and a description', schema);
  }
  const uses = {
    'A default in facts.options': defaultSetup(facts).options,
    'facts.duelOptions': duelOptions,
  };
  for (const [name, given] of Object.entries(uses)) {
    let parsed;
    try {
      parsed = parseSetup(facts, { options: given });
    } catch (error) {
      throw new Fault('facts', `One of facts.options is not a JSON Schema: ${(error as Error).message}`);
    }
    if (!parsed.ok) throw new Fault('facts', `${name} is refused: ${parsed.reason}`);
  }
}

function checkPayoffFacts(game: GameModule): void {
  const payoffs: unknown = game.facts.payoffs;
  if (payoffs === undefined) return;
  demand(isRecord(payoffs), 'facts.payoffs', 'an object', payoffs);
  demand(isText(payoffs.unit), 'facts.payoffs.unit', 'some text', payoffs.unit);
  if (payoffs.sizeMatters && !game.forfeit) {
    throw new Fault(
      'facts',
      'Where the size of a payoff matters, the game needs forfeit, to say what leaving costs.',
    );
  }
  const { rate } = payoffs;
  if (rate === undefined) return;
  const whole = isRecord(rate) && isText(rate.unit) && Number.isFinite(rate.factor);
  demand(whole, 'facts.payoffs.rate', '{unit, factor}', rate);
  const { options } = defaultSetup(game.facts);
  const counts = rate.per === undefined || (isText(rate.per) && typeof options[rate.per] === 'number');
  demand(counts, 'facts.payoffs.rate.per', 'the name of an option that is a number', rate.per);
}

export function checkTableFacts(game: GameModule): void {
  checkOptions(game.facts);
  checkPayoffFacts(game);
  const { revealingHints = false }: { revealingHints?: unknown } = game.facts;
  demand(typeof revealingHints === 'boolean', 'facts.revealingHints', 'true or false', revealingHints);
  const notation: unknown = game.notation;
  if (notation === undefined) return;
  demand(isRecord(notation), 'notation', 'an object', notation);
  const { extension, mediaType, write } = notation;
  demand(
    isText(extension) && /^[a-z0-9]+$/.test(extension),
    'notation.extension',
    'such as "pgn"',
    extension,
  );
  demand(
    isText(mediaType) && /^[\w.+-]+\/[\w.+-]+$/.test(mediaType),
    'notation.mediaType',
    'such as "text/plain"',
    mediaType,
  );
  demand(typeof write === 'function', 'notation.write', 'a function', write);
}
