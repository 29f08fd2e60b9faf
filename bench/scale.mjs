// Measures the house scale: each rung against the next, straight on the rules. Every result is kept in .nx/scale, so
// only what is new is played. With --write, the figures go into each game's scale.ts.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { BUILT_IN_GAMES } from '../dist/apps/server/src/play/games/registry.js';
import { botNamed, parseSetup, SCALE_ANCHOR, seatsUpTo, selfPlay } from '../dist/libs/game-kit/src/index.js';
import { ANCHOR_RATING, measureOf, verdictOf, Z_95 } from '../dist/libs/ratings/src/index.js';
import { LADDERS } from './support/ladders.mjs';

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const SAVE_MS = 5000;
const root = join(import.meta.dirname, '..');
const average = (numbers) => numbers.reduce((total, it) => total + it) / numbers.length;

function resultOf({ game, setup, moves }, seed, bots) {
  let made = 0;
  for (const { after } of selfPlay(game, seed, bots, setup)) {
    const result = game.result(after);
    if (result) return result;
    if (++made === moves) return { winner: null, scores: [game.score(after, 0)] };
  }
}

/** By deal, the matches of these bots in each rotation through the seats. A solo game's deals are the same for all. */
function dealsOf(event, bots, count) {
  const { game, setup, moves } = event;
  const ids = bots.map(({ name, version }) => `${name}@${version}`).join(' ');
  const key = JSON.stringify([game.facts.rules, setup, moves, ids]);
  const file = join(root, '.nx/scale', game.facts.slug, `${ids}.json`);
  const kept = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const deals = kept.key === key ? kept.deals : [];
  let savedAt = performance.now();
  while (deals.length < count) {
    const seed = `scale ${bots.length > 1 ? ids : 'all'} ${deals.length}`;
    const seatings = bots.map((_, leg) =>
      seatsUpTo(setup.seats).map((seat) => bots[(seat + leg) % bots.length]),
    );
    deals.push(
      seatings.map((seated) => ({
        players: seated.map(({ name }) => name),
        result: resultOf(event, seed, seated),
      })),
    );
    if (deals.length === count || performance.now() - savedAt > SAVE_MS) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify({ key, deals }));
      savedAt = performance.now();
    }
  }
  return deals.slice(0, count);
}

/** How far `upper` is above `lower`, as a league of the two would say. Solo bots are compared by who scored more. */
function stepOf(event, lower, upper, count) {
  const measure = measureOf({ ...event.game.facts, ...event.setup });
  const isSolo = measure.kind === 'solo';
  const blocks = (isSolo ? [[lower], [upper]] : [[lower, upper]]).flatMap((bots) =>
    dealsOf(event, bots, count).map((matches, deal) => ({ slug: measure.slug, deal, matches })),
  );
  const played = { games: [measure], blocks, players: [upper.name, lower.name], anchor: lower.name };
  const { standings, leads } = verdictOf(played, { watched: false });
  const { rating, ...ends } = standings.find(({ name }) => name === upper.name);
  const { elo, low, high } = isSolo ? leads[0].difference : { elo: rating - ANCHOR_RATING, ...ends };
  return { elo, variance: ((high - low) / (2 * Z_95)) ** 2 };
}

function scaleOf(game, { rungs: names, deals, ...choice }) {
  const event = { game, setup: parseSetup(game.facts, { ...choice, duel: true }).setup, moves: choice.moves };
  const bots = names.map((name) => botNamed(game, name));
  const countFor = ({ name }) => deals[name] ?? deals.usual;
  const steps = bots.slice(1).map((upper, place) => stepOf(event, bots[place], upper, countFor(upper)));
  const anchor = names.indexOf(SCALE_ANCHOR);
  const rungs = bots.map((bot, place) => {
    const between = steps.slice(Math.min(place, anchor), Math.max(place, anchor));
    const total = (field) => between.reduce((sum, step) => sum + step[field], 0);
    const rating = Math.round(ANCHOR_RATING + Math.sign(place - anchor) * total('elo'));
    const rung = {
      name: bot.name,
      version: bot.version,
      rating,
      error: Math.round(Math.sqrt(total('variance'))),
    };
    if (event.setup.seats > 1) return rung;
    const scores = dealsOf(event, [bot], countFor(bot)).map(([{ result }]) => result.scores[0]);
    return { ...rung, score: Math.round(average(scores)) };
  });
  return { rules: game.facts.rules, ...choice, rungs };
}

for (const game of BUILT_IN_GAMES) {
  const { slug } = game.facts;
  if (positionals.length > 0 && !positionals.includes(slug)) continue;
  const began = process.cpuUsage();
  const scale = scaleOf(game, LADDERS[slug]);
  console.log(`${slug}, in ${Math.round(process.cpuUsage(began).user / 1e6)} s of CPU`);
  console.table(
    scale.rungs.map((it, place) => ({ ...it, step: it.rating - (scale.rungs[place - 1] ?? it).rating })),
  );
  if (!values.write) continue;
  const filepath = join(root, 'libs', slug, 'src/scale.ts');
  const source = `// Written by \`npm run bench:scale -- --write\`.
    import type { Scale } from '@parlor/game-kit';

    export const houseScale: Scale = ${JSON.stringify(scale)};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
