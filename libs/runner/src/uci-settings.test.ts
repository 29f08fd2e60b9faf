import { checkedOptions, limitsOf, UciSettings } from './uci-settings';

const GREETING = [
  'option name Skill Level type spin default 20 min 0 max 20',
  'option name UCI_LimitStrength type check default false',
  'option name UCI_Elo type spin default 1350 min 1350 max 2850',
  'option name Style type combo default Solid var Solid var Very Risky',
  'uciok',
].join('\r\n');

test('an engine always has a limit', () => {
  expect([limitsOf({}), limitsOf({ movetime: 50 })]).toEqual([{ nodes: 100_000 }, { movetime: 50 }]);
});

test('options are spelled and ordered one way, so that one strength has one name', () => {
  expect(Object.entries(checkedOptions({ style: 'Very Risky', 'skill level': 0 }, GREETING))).toEqual([
    ['Skill Level', 0],
    ['Style', 'Very Risky'],
  ]);
});

test.each([
  [{ Skill: 3 }, 'It has Skill Level, UCI_LimitStrength, UCI_Elo, Style.'],
  [{ 'Skill Level': 21 }, 'a number from 0 to 20, not 21'],
  [{ UCI_LimitStrength: 'yes' }, 'true or false'],
  [{ Style: 'Wild' }, 'one of Solid, Very Risky'],
  [{ UCI_Elo: 1500 }, 'unless the option UCI_LimitStrength is true'],
])('%j, which an engine would ignore, is refused', (options, reason) => {
  expect(() => checkedOptions(options, GREETING)).toThrow(reason);
});

test('a value cannot hold a second command', () => {
  expect(UciSettings.safeParse({ options: { Style: 'Solid\nquit' } }).success).toBe(false);
});
