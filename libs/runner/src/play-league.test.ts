import { playLeague } from './play-league';

/** Follows a league of ten matches, in which no view catches one running. */
function follow(played) {
  const next = async () => {
    const progress = { matches: 10, played: played.shift(), running: 0, held: 0 };
    return { status: progress.played === 10 ? 'over' : 'playing', players: [], progress };
  };
  const playing = { together: (parts) => Promise.all(parts) };
  const parlor = { watchLeague: next, request: next };
  return playLeague(playing, { parlor, league: 'cup', tokens: new Map(), onChange() {} });
}

test('a league whose matches end between its views is not stuck, and one that stands still is', async () => {
  await expect(follow([0, 1, 2, 3, 4, 5, 6, 10])).resolves.toBeUndefined();
  await expect(follow([1, 1, 1, 1, 1, 10])).rejects.toThrow('cannot start the next match');
});
