import { botsOf } from '../bots';
import type { Facts, GameModule } from '../game';
import { isRecord, quote } from '../input';
import { validatorOf } from '../schema';
import { MAX_SEATS } from '../setup';
import { checkJson } from './json';
import { Fault } from './report';

const REQUIRED_METHODS = ['start', 'toMove', 'legal', 'parse', 'apply', 'result', 'observe', 'hint'];
const OPTIONAL_METHODS = [
  'score',
  'deal',
  'redeal',
  'critique',
  'deeds',
  'winChances',
  'luck',
  'movers',
  'forfeit',
  'draw',
  'moveMeanings',
  'openFields',
  'moveName',
];
const TEXTS = ['rules', 'name', 'genre', 'description', 'goal', 'scoring', 'credit', 'rulesText'];

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

/** Lower-case letters and digits, joined by hyphens. */
export function isSlug(value: unknown): boolean {
  return typeof value === 'string' && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(value);
}

export function demand(holds: boolean, name: string, expected: string, value: unknown): asserts holds {
  if (!holds) throw new Fault('facts', `${name} must be ${expected}, but is ${quote(value)}.`);
}

function checkSeats(seats: unknown, range: unknown = { min: seats, max: seats }): void {
  const demandCount = (name: string, count: unknown, least: number, most: number): void => {
    const fits = Number.isInteger(count) && Number(count) >= least && Number(count) <= most;
    demand(fits, name, `a whole number from ${least} to ${most}`, count);
  };
  demandCount('facts.seats', seats, 1, MAX_SEATS);
  demand(isRecord(range), 'facts.seatRange', '{min, max}', range);
  demandCount('facts.seatRange.min', range.min, 1, Number(seats));
  demandCount('facts.seatRange.max', range.max, Number(seats), MAX_SEATS);
}

function checkFacts(facts: unknown): void {
  demand(isRecord(facts), 'facts', 'an object', facts);
  checkJson(facts, 'facts');
  const { slug, seats, actionGrammar, maxScore = 1, augmentations = '', deeds = {} } = facts;
  demand(isSlug(slug), 'facts.slug', 'lower-case letters and digits, joined by hyphens', slug);
  for (const name of TEXTS) demand(isText(facts[name]), `facts.${name}`, 'some text', facts[name]);
  checkSeats(seats, facts.seatRange);
  demand(isRecord(actionGrammar), 'facts.actionGrammar', 'a JSON Schema', actionGrammar);
  demand(typeof maxScore === 'number' && maxScore > 0, 'facts.maxScore', 'above 0', maxScore);
  demand(typeof augmentations === 'string', 'facts.augmentations', 'JSONC text', augmentations);
  demand(isRecord(deeds), 'facts.deeds', 'an object', deeds);
  for (const [id, meaning] of Object.entries(deeds)) {
    demand(isSlug(id), 'An id in facts.deeds', 'lower-case words joined by hyphens', id);
    demand(isText(meaning), `facts.deeds.${id}`, 'some text', meaning);
  }
}

function checkBot(bot: unknown, index: number): void {
  const name = `bots[${index}]`;
  demand(isRecord(bot), name, 'an object', bot);
  demand(isText(bot.name), `${name}.name`, 'some text', bot.name);
  demand(Number.isInteger(bot.version), `${name}.version`, 'a whole number', bot.version);
  demand(typeof bot.choose === 'function', `${name}.choose`, 'a function', bot.choose);
}

/** All that can be checked without playing. */
export function checkModule(game: GameModule): void {
  const parts: unknown = game;
  demand(isRecord(parts), 'The game', 'a GameModule', parts);
  checkFacts(parts.facts);
  for (const name of [...REQUIRED_METHODS, ...OPTIONAL_METHODS.filter((it) => parts[it] !== undefined)]) {
    demand(typeof parts[name] === 'function', name, 'a function', parts[name]);
  }
  const { chapters } = parts;
  if (chapters !== undefined) {
    const isWhole =
      isRecord(chapters) && [chapters.title, chapters.line].every((it) => typeof it === 'function');
    demand(isWhole, 'chapters', 'the functions {title, line}', chapters);
  }
  const { bots = [], beforeDeal = {}, resignation = {} } = parts;
  demand(isRecord(beforeDeal), 'beforeDeal', 'an observation', beforeDeal);
  demand(isRecord(resignation), 'resignation', 'a move', resignation);
  demand(Array.isArray(bots), 'bots', 'a list', bots);
  bots.forEach(checkBot);
  const names = botsOf(game).map((bot) => bot.name);
  const taken = names.find((name, index) => names.indexOf(name) !== index);
  demand(taken === undefined, "A bot's name", 'its own (every game is given "random")', taken);
}

/** Gives a function that says how a move breaks the grammar, or null if it fits. */
export function compileGrammar({ actionGrammar }: Facts): (move: unknown) => string | null {
  try {
    const validate = validatorOf(actionGrammar);
    return (move) => validate(move, 'move');
  } catch (error) {
    throw new Fault('grammar', `facts.actionGrammar is not a JSON Schema: ${(error as Error).message}`);
  }
}
