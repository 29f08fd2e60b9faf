import { judgeMatch, randomBot, selfPlay } from '@parlor/game-kit';
import { waggleporch as game } from '.';
import {
  BANK,
  carefulSteps,
  goTo,
  morning,
  NEXT_DAY,
  petByPet,
  servingMoves,
  visit,
  wander,
} from '../test/visits';
import { brisk } from './brisk';
import { PERFECT_THREE_DAYS } from './scoring';

const judged = (steps) => judgeMatch(game, { steps }, 'seed');
const lost = (judgements) => judgements.reduce((total, { loss }) => total + loss, 0);

test('perfect play has no mistake', async () => {
  const judgements = await judged(carefulSteps('porch'));
  expect(judgements.filter(({ loss, mistake }) => loss !== 0 || mistake)).toEqual([]);
  expect(new Set(judgements.map(({ phase }) => phase))).toEqual(new Set(['day-1', 'day-2', 'day-3']));
});

test('the losses of three days add up to just the hearts that were missed', async () => {
  const wandered = [...wander('w', 120)].filter(({ after }) => game.observe(after, 0).day <= 3);
  const visits = [randomBot, brisk].map((bot) => [...selfPlay(game, 'porch', [bot])]);
  for (const steps of [...visits, [...visit([...wandered.map(({ move }) => move), BANK], 'w').steps]]) {
    const early = steps.filter(({ before }) => game.observe(before, 0).day <= 3);
    expect(lost(await judged(early))).toBe(PERFECT_THREE_DAYS - early.at(-1).after.score);
  }
});

test.each([
  ['banked-early', [BANK], 1535],
  ['left-requests', [NEXT_DAY], 365],
  ['needless-step', [goTo('washroom')], 0],
  ['missed-sharing', servingMoves(morning(), petByPet(morning()).slice(0, 4)), 5],
])('names %s', async (kind, moves, loss) => {
  const last = (await judged(visit(moves).steps)).at(-1);
  expect(last).toMatchObject({ loss, mistake: { kind, serious: loss >= 25 } });
});

test('banking after the ranked days costs nothing', async () => {
  expect((await judged(visit([NEXT_DAY, NEXT_DAY, NEXT_DAY, BANK]).steps)).at(-1)).toMatchObject({
    loss: 0,
    phase: 'later',
  });
});
