import { botNamed, namesBot, Random } from '.';

const legal = ['best', 'other', 'quit'].map((type) => ({ type }));
const steady = { name: 'steady', version: 3, costly: true, choose: () => legal[0] };
const game = { facts: {}, bots: [steady], resignation: { type: 'quit' } };
const choices = (name, moves = legal) =>
  Array.from(
    { length: 2000 },
    (_, n) => botNamed(game, name).choose({ legal: moves, random: new Random('s', `${n}`) }).type,
  );

test('a slipping bot plays a random move at its rate, and never resigns', () => {
  const made = choices('steady~30');
  expect(new Set(made)).toEqual(new Set(['best', 'other']));
  expect(made.filter((type) => type === 'other').length / made.length).toBeCloseTo(0.15, 1.5);
  expect(choices('steady~30')).toEqual(made);
  expect(botNamed(game, 'steady~30')).toMatchObject({ name: 'steady~30', version: 3, costly: true });
});

test('where resigning is all that is left, the bot itself chooses', () => {
  expect(new Set(choices('random~100', [{ type: 'quit' }]))).toEqual(new Set(['quit']));
});

test('two rates on one seed slip at different moves', () => {
  const often = choices('steady~31');
  const both = choices('steady~30').filter((type, n) => type === 'other' && often[n] === 'other');
  expect(both.length).toBeLessThan(100);
});

test.each(['steady~0', 'steady~101', 'steady~030', 'steady~2.5', 'steady~', 'steady~5~5', '~5', 'other~5'])(
  '%s is no bot',
  (name) => expect([botNamed(game, name), namesBot(['steady'], name)]).toEqual([undefined, false]),
);
