import type { IndexedGame } from '@parlor/protocol';

function seatsText({ seats, seatRange: { min, max } }: IndexedGame): string {
  if (min < max) return `${min} to ${max} seats, ${seats} by default`;
  return seats === 1 ? 'solo' : `${seats === 2 ? 'two' : seats} seats`;
}

/** What a caller may choose when it starts a game, on one line. */
export function choicesText(game: IndexedGame): string {
  const options = Object.entries(game.options).map(([name, it]) => `${name} (${JSON.stringify(it.default)})`);
  return [
    seatsText(game),
    ...(options.length > 0 ? [`options: ${options.join(', ')}`] : []),
    ...(game.seatRange.max > 1 ? [`bots: ${game.bots.join(', ') || 'none'}`] : []),
  ].join('; ');
}
