import { capital, type Chapters, numbered } from '@parlor/game-kit';
import { chipsText } from './move-name';
import type { FinishedHand, Observation } from './observe';
import { BOARD_SIZE, STREETS } from './hand';

function how({ board, winners, table }: FinishedHand): string {
  const shown = table[winners[0] ?? 0]?.shown;
  if (shown) return `with ${/flush|house|straight/.test(shown) ? 'a ' : ''}${shown}`;
  const street = STREETS.find((each) => BOARD_SIZE[each] === board.length);
  return street === 'preflop' ? 'unopposed before the flop' : `unopposed on the ${street}`;
}

export const chapters: Chapters<Observation> = {
  title: ({ hand }) => `Hand ${hand}`,
  line({ hand }, { lastHand }) {
    if (lastHand?.hand !== hand) return 'It was not played to its end.';
    const { winners, pot } = lastHand;
    const takes = winners.length > 1 ? 'split' : 'takes';
    return `${capital(numbered('seat', winners))} ${takes} ${chipsText(pot)}, ${how(lastHand)}.`;
  },
};
