import { gameFailures } from './game-failures';

test("a game's failures are counted by cause, and an operator's voids are not among them", () => {
  const row = (reason, cause) => ({
    slug: 'nim',
    result: { winner: null, reason },
    voided: { reason: cause },
  });
  const rows = [row('engine-fault', 'It hung.'), row('won', 'Staged.'), row('engine-fault', 'It hung.')];
  expect(gameFailures(rows)).toEqual([
    '2 games of nim ended with no result, and nobody lost for that. It hung.',
  ]);
});
