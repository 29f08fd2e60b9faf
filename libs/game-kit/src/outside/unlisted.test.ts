import { EngineFault } from '../engine-fault';
import { canPlayOn } from './unlisted';

const moves = (...names) => names.map((name) => ({ name }));
const attempt = async ({ name }) => {
  if (name === 'raised' || name === 'hung') throw new EngineFault(name);
  return name === 'taken';
};

test.each([
  { listed: ['taken', 'taken'], finding: true },
  { listed: ['taken', 'raised'], finding: 'raised' },
  { guessed: ['refused', 'raised', 'taken'], finding: true },
  { played: ['taken'], finding: true },
  // The game may turn bad moves away, and raise on every good one.
  { played: ['refused'], guessed: ['refused', 'raised'], finding: false },
  { guessed: ['hung', 'taken'], finding: 'hung' },
])('whether a seat can play on: %j', async ({ listed = [], played = [], guessed = [], finding }) => {
  const position = { legal: [moves(...listed)], observations: [{}] };
  const state = { position, steps: moves(...played).map((move) => ({ seat: 0, move })) };
  const found = canPlayOn(state, 0, () => moves(...guessed), attempt);
  expect(await found.catch(({ cause }) => cause)).toBe(finding);
});
