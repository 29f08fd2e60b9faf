import { query } from '../../../../scripts/processes.cjs';
import { digestOf, digestOnce, expectWholeAnalysis, shortMatch } from '../support/analysis';
import { eventually } from '../support/api';
import { startArena } from '../support/arena';

let arena;
beforeAll(async () => {
  arena = await startArena({ PARLOR_ROLE: 'api' });
});

const sql = (text, ...values) => query(arena.env.DATABASE_URL, text, values);
const rowsOf = (game) => sql('select * from analysis where match_id = $1', game);
const change = (game, fields) => sql(`update analysis set ${fields} where match_id = $1`, game);

async function requested(moves) {
  const game = await shortMatch(arena, moves);
  expect((await digestOf(arena, game)).analysis.status).toBe('pending');
  return game;
}

describe('with no worker', () => {
  afterEach(() => sql('delete from analysis'));

  test('a sealed match is not analysed until its seal ends', async () => {
    const game = await shortMatch(arena, 1);
    const seal = (time) => sql('update match set sealed_until = $2 where id = $1', game, time);
    await seal('2999-01-01');
    expect((await digestOf(arena, game)).analysis).toEqual({ status: 'sealed', moves: 1, curve: [] });
    expect(await rowsOf(game)).toEqual([]);
    await seal('2000-01-01');
    expect((await digestOf(arena, game)).analysis.status).toBe('pending');
  });

  test('a full backlog takes no more, and says so', async () => {
    await sql(
      `insert into analysis select n::text, 'pending', now(), now(), 0, '[]' from generate_series(1, 99) n`,
    );
    const [last, extra] = [await requested(1), await shortMatch(arena, 1)];
    expect((await digestOf(arena, extra)).analysis.status).toBe('busy');
    expect(await rowsOf(extra)).toEqual([]);
    await change(last, `status = 'ready'`);
    expect((await digestOf(arena, extra)).analysis.status).toBe('pending');
  });
});

describe('a worker', () => {
  let held, spent, free;
  beforeAll(async () => {
    [held, spent, free] = [await requested(3), await requested(1), await requested(1)];
    await change(held, `leased_until = '2999-01-01', attempts = 1`);
    await change(spent, 'attempts = 3');
    await arena.sibling({ PARLOR_ROLE: 'worker' });
  });

  test("leaves another's lease alone, and goes on from its last point once it lapses", async () => {
    await digestOnce(arena, free, 'ready');
    expect(await rowsOf(held)).toMatchObject([{ attempts: 1, judgements: [] }]);

    const point = { move: 1, seat: 0, chance: 0.123 };
    await change(
      held,
      `leased_until = now(), judgements = '${JSON.stringify([{ ...point, step: 1, loss: 0, costly: null }])}'`,
    );
    const { curve } = (await digestOnce(arena, held, 'ready')).analysis;
    expect(curve[0]).toEqual(point);
    expect(curve.map(({ move }) => move)).toEqual([1, 2, 3]);
  });

  test('puts aside a match that keeps failing, for an hour', async () => {
    await digestOnce(arena, spent, 'none');
    await change(spent, `leased_until = now() - interval '61 minutes'`);
    await expectWholeAnalysis(arena, spent);
  });

  test("shows a release's analysis until today's judge has finished", async () => {
    const game = await shortMatch(arena, 1);
    const point = { move: 1, seat: 0, chance: 0.123 };
    const old = JSON.stringify([{ ...point, costly: null }]);
    await sql(`insert into analysis values ($1, 'ready', now(), now(), 0, $2)`, game, old);
    await eventually(async () => {
      const { analysis } = await digestOf(arena, game);
      expect(analysis.status).toBe('ready');
      expect(analysis.judge).toBeDefined();
    });
    await eventually(async () => expect(await rowsOf(game)).toHaveLength(1));
  });

  test('goes past a request that it cannot serve', async () => {
    await sql(`insert into analysis values ('gone', 'pending', 'epoch', 'epoch', 0, '[]')`);
    await digestOnce(arena, await requested(1), 'ready');
    await eventually(async () => expect(await rowsOf('gone')).not.toMatchObject([{ attempts: 0 }]));
  });
});
