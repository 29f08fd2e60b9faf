import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { Accounts, Books } from './books';
import { Budget, BudgetSpent } from './budget';
import { unknownCost, withPrice } from './prices';
import { priced, usageOfTokens } from './usage';

const PRICE = { input: 3, output: 15, source: 'given' };
const folder = mkdtempSync(join(tmpdir(), 'parlor-budget-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Books whose `stored` is what a kill would leave. */
function open(from = {}) {
  const store = {
    saved: Accounts.parse(from),
    stored: from,
    save: () => (store.stored = structuredClone(store.saved)),
  };
  return { store, books: new Books(store, () => join(folder, 'attempts.jsonl')) };
}
const call = (more) => ({
  type: 'call',
  game: 'g',
  seat: 0,
  url: 'http://model',
  outcome: 'finished',
  ...more,
});

/** Each payer has 16 seats that ask until they are refused. `tokensOut` gives a reply's length. */
async function spend(limit, payers, tokensOut) {
  const { books } = open();
  const budget = new Budget(books, limit);
  let [out, mostOut] = [0, 0];
  const seat = async (payer, key) => {
    const gate = budget.gate(String(key), payer);
    for (;;)
      await gate(async () => {
        mostOut = Math.max(mostOut, ++out);
        const tokens = tokensOut();
        for (let wait = tokens % 5; wait >= 0; wait--) await tick();
        out--;
        books.count(
          String(key),
          call({ usage: priced(usageOfTokens(2000, tokens), payer.price) }),
          payer.price,
        );
      });
  };
  const ends = await Promise.allSettled(
    payers.flatMap((payer, key) => Array.from({ length: 16 }, () => seat(payer, key))),
  );
  expect(ends.filter(({ reason }) => !(reason instanceof BudgetSpent))).toEqual([]);
  return { spent: books.spent, mostOut };
}

test('48 seats with replies of one length use the budget up, and never pass it', async () => {
  const { spent, mostOut } = await spend(20, Array(3).fill({ price: PRICE }), () => 1000);
  expect([spent <= 20, spent > 20 - 0.021, mostOut]).toEqual([true, true, 48]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'replies that grow to their limit never pass it (seed %i)',
  async (seed) => {
    let [state, asked] = [seed, 0];
    const tokensOut = () =>
      ++asked < 10 * seed ? 10 : 30_000 - ((state = (state * 48_271) % 2_147_483_647) % 9000);
    const { spent } = await spend(seed, Array(3).fill({ price: PRICE, replyTokens: 30_000 }), tokensOut);
    expect([spent <= seed, spent > seed - 2 * 0.456]).toEqual([true, true]);
  },
);

test('replies with no limit, far longer than any before, pass it by less than one', async () => {
  let asked = 0;
  const { spent } = await spend(3, Array(3).fill({ price: PRICE }), () => (++asked < 60 ? 10 : 16_000));
  expect(Math.abs(spent - 3)).toBeLessThan(0.246);
});

test('a budget of nothing lets only free players go', async () => {
  const budget = new Budget(open().books, 0);
  const ask = (price) => budget.gate('a', { price })(async () => 'asked');
  expect(await ask({ input: 0, output: 0 })).toBe('asked');
  await expect(ask(PRICE)).rejects.toThrow(BudgetSpent);
});

test('a request that a kill cuts off counts once, as an estimate', async () => {
  const { books, store } = open();
  books.recorder('a', PRICE).log(call({ usage: { ...usageOfTokens(1, 1), cost: 2 } }));
  void new Budget(books).gate('a', { price: PRICE })(() => new Promise(() => undefined));
  await tick();
  const resumed = open(store.stored);
  resumed.store.save();
  expect(open(resumed.store.stored).books.totals('a')).toMatchObject({
    cost: 4,
    estimated: 1,
    estimatedCost: 2,
  });
});

test.each([
  ['a reply with no count', { text: 'x'.repeat(300) }, 1000 * 3 + 100 * 15],
  ['a reply that may hide its thinking', { request: { max_tokens: 4000 } }, 7 * 3 + 4000 * 15],
  ['a request that timed out', { outcome: 'outage', mayBeBilled: true }, 1000 * 3 + 1000 * 15],
  [
    'a long think that was cut',
    { outcome: 'interrupted', mayBeBilled: true, reasoning: 'x'.repeat(9000) },
    1000 * 3 + 3000 * 15,
  ],
  ['a request that was refused', { outcome: 'outage', mayBeBilled: false }, 0],
])('%s has its estimate', (_, more, millionths) => {
  const { books } = open();
  books.count('a', call({ request: 'x'.repeat(2998), ...more }), PRICE);
  expect(books.totals('a')).toMatchObject({ cost: millionths / 1e6, estimatedCost: millionths / 1e6 });
});

test("a router's cost of 0 gives way to the price, and any other stands", () => {
  expect([0, 7].map((cost) => priced({ ...usageOfTokens(1e6, 0), cost }, PRICE).cost)).toEqual([3, 7]);
});

test("the table prices a provider's model by size, and one at another address only for a budget", async () => {
  const model = (detail, identity) => ({ kind: 'model', detail, identity });
  const { price } = await withPrice(model('claude-sonnet-4-5', 'https://api.anthropic.com'), false);
  expect(price).toMatchObject({
    input: 3,
    output: 15,
    source: 'anthropic/claude-sonnet-4-5 in genai-prices',
  });
  const costs = [100_000, 300_000].map((tokens) => priced(usageOfTokens(tokens, 0), price).cost);
  expect(costs).toEqual([expect.closeTo(0.3), expect.closeTo(1.8)]);

  const local = model('gpt-4o', 'http://127.0.0.1:8000/v1');
  expect((await withPrice(local, false)).price).toBeUndefined();
  expect((await withPrice(local, true)).price.input).toBe(2.5);
  expect(unknownCost(await withPrice(model('mine', 'https://api.openai.com/v1'), true))).toMatch(/No price/);
});
