import { createHash } from 'node:crypto';
import { botNamed, botsOf, scaleProblem, selfPlay } from '@parlor/game-kit';
import { BUILT_IN_GAMES } from './registry';

describe.each(BUILT_IN_GAMES.map((game) => [game.facts.slug, game]))('the scale of %s', (_, game) => {
  const { rungs } = game.houseScale;

  test('was measured on these rules and these versions of the bots: run npm run bench:scale -- --write', () => {
    expect(scaleProblem(game)).toBeNull();
    expect(scaleProblem({ ...game, bots: game.bots.map((bot) => ({ ...bot, version: 99 })) })).toMatch(
      /@\d+, which/,
    );
    expect(scaleProblem({ ...game, facts: { ...game.facts, rules: 'next' } })).toMatch(/for the rules/);
  });

  test('rises from random through every bot in small steps, with careful at 1000', () => {
    expect(rungs.map(({ name }) => name)).toEqual(
      expect.arrayContaining(botsOf(game).map(({ name }) => name)),
    );
    expect(rungs[0].name).toBe('random');
    expect(rungs.find(({ name }) => name === 'careful')).toMatchObject({ rating: 1000, error: 0 });
    expect(Math.max(...rungs.slice(1).map(({ rating }, below) => rating - rungs[below].rating))).toBeLessThan(
      260,
    );
  });

  // If this snapshot changes, raise the bot's version and measure the scale again.
  test('has bots that play, and slip, as they did', () => {
    const digests = game.bots.flatMap(({ name, version }) => {
      if (name === 'search') return [];
      const moves = [];
      for (const { move } of selfPlay(
        game,
        'golden',
        Array(game.facts.seats).fill(botNamed(game, `${name}~10`)),
      ))
        if (moves.push(move) === 60) break;
      return `${name}@${version} ${createHash('sha256').update(JSON.stringify(moves)).digest('hex').slice(0, 16)}`;
    });
    expect(digests).toMatchSnapshot();
  });
});
