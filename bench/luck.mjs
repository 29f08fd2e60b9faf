// Measures how many games pairs and luck save, and that luck has a mean of 0. The seeds are fixed, so the figures repeat.
// With --keep FOLDER the games are played only once.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { decoherence } from '../dist/libs/decoherence/src/index.js';
import { botNamed, outcomeOf, Random, randomBot, selfPlay } from '../dist/libs/game-kit/src/index.js';
import { holdem } from '../dist/libs/holdem/src/index.js';
import { luckOf } from '../dist/libs/ledger/src/index.js';
import { measureOf, verdictOf } from '../dist/libs/ratings/src/index.js';

const { values, positionals } = parseArgs({
  options: { pairs: { type: 'string' }, keep: { type: 'string' } },
  allowPositionals: true,
});

/** A player is a bot with the `id` that a record would give it, if it is a house bot. */
const house = (bot) => ({ ...bot, id: `${bot.name}@${bot.version}` });
const script = (name, choose) => ({ name, id: null, choose });
const slipping = (game, percent) => house(botNamed(game, `careful~${percent}`));

const cards = {
  careful: house(decoherence.bots[0]),
  slips: (percent) => slipping(decoherence, percent),
};
const careful = house(holdem.bots[0]);
const random = house(randomBot);
const allIn = script('all-in', ({ legal }) => legal.at(-1));
const caller = script('caller', ({ legal }) => legal.find(({ type }) => type === 'call' || type === 'check'));

const ROWS = {
  decoherence: [
    [200, cards.slips(10), cards.slips(20)],
    [150, cards.slips(2), cards.slips(5)],
    [150, cards.careful, cards.slips(50)],
    [150, cards.careful, random],
  ],
  holdem: [
    [300, slipping(holdem, 10), careful],
    [300, caller, careful],
    [300, allIn, careful],
    [300, script('random', randomBot.choose), careful],
    [300, script('careful', careful.choose), random],
  ],
};

const mean = (numbers) => numbers.reduce((total, it) => total + it) / numbers.length;

function variance(numbers) {
  const centre = mean(numbers);
  return (mean(numbers.map((it) => (it - centre) ** 2)) * numbers.length) / (numbers.length - 1);
}

/** A match with the first player in `seat`. Each seating has its own dice for the players. */
function play(game, seed, players, seat) {
  const dice = new Random(seed, `dice ${seat}`);
  const seated = seat === 0 ? players : players.toReversed();
  const bots = seated.map((bot) => ({ choose: (decision) => bot.choose({ ...decision, random: dice }) }));
  const moves = [...selfPlay(game, seed, bots)];
  const result = game.result(moves.at(-1).after);
  const luck = luckOf(game, { seed, moves, result, players: seated.map(({ id }) => ({ bot: id })) });
  return { players: seat === 0 ? ['a', 'b'] : ['b', 'a'], result, luck };
}

function kept(name, make) {
  if (!values.keep) return make();
  const file = join(values.keep, `${name.replace(/\W+/g, '-')}.json`);
  mkdirSync(values.keep, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(make()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Over 2,000 duels of 20 of these pairs: how many times as many unpaired games are as precise, and which intervals hold. */
function duelsOf(game, pairs) {
  const [dice, measure] = [new Random('duels', 'pairs'), measureOf(game.facts)];
  const payoffs = [0, 1].map((seat) => pairs.map((pair) => outcomeOf(pair[seat].result, seat, 2).payoff));
  const truth = mean(payoffs.flat());
  // Luck has a mean of 0, and these pairs stand for all there are.
  const bias = mean(pairs.flatMap((pair) => pair.map(({ luck }, seat) => luck[seat])));
  const centred = pairs.map((pair) =>
    pair.map((match, own) => ({
      ...match,
      luck: match.luck.map((it, seat) => (seat === own ? it - bias : it + bias)),
    })),
  );
  const leads = Array.from({ length: 2000 }, () => {
    const blocks = Array.from({ length: 20 }, (_, deal) => ({
      slug: measure.slug,
      deal,
      matches: dice.pick(centred),
    }));
    return verdictOf({ games: [measure], blocks, players: ['a', 'b'] }, { watched: false }).leads[0];
  });
  const text = (figure) => {
    const found = leads.map((lead) => lead[figure]);
    const saved = mean(payoffs.map(variance)) / 40 / mean(found.map((it) => (it.mean - truth) ** 2));
    const held = mean(found.map(({ low, high }) => +(low <= truth && truth <= high)));
    return `saves ${saved.toFixed(2)}, holds ${(100 * held).toFixed(1)}%`;
  };
  return { mean: Number(truth.toPrecision(3)), pairs: text('score'), 'pairs and luck': text('luckAdjusted') };
}

const meanText = (numbers) =>
  [mean(numbers), 1.96 * Math.sqrt(variance(numbers) / numbers.length)]
    .map((it) => Number(it.toPrecision(2)))
    .join(' ± ');

for (const game of [decoherence, holdem]) {
  const { slug } = game.facts;
  if (positionals.length > 0 && !positionals.includes(slug)) continue;
  for (const [count, ...players] of ROWS[slug]) {
    const name = `${slug}: ${players.map((it) => it.name).join(' against ')}`;
    const length = Number(values.pairs ?? count);
    const pairs = kept(`${name} ${length}`, () =>
      Array.from({ length }, (_, deal) => [0, 1].map((seat) => play(game, `${name} ${deal}`, players, seat))),
    );
    const luck = meanText(pairs.map((pair) => mean(pair.map((match, seat) => match.luck[seat]))));
    console.log(`${name}, ${length} pairs`, { ...duelsOf(game, pairs), 'mean luck': luck });
  }
}
