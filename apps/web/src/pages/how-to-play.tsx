import type { IndexedGame } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { address } from '../api/http';
import { Section } from '../ui/page';

/** How a person makes a move on each game's board. */
const MOVING = new Map([
  [
    'decoherence',
    'Pick a card or a piece to see the moves that use it, each with a hint, and press one to play it. Make as many as you like, then end your turn.',
  ],
  [
    'waggleporch',
    'Pick a room to go there. Pick a pet to select it, and again to give it the care that it asks for. Start the next day or bank your hearts when you are done.',
  ],
  [
    'chess',
    'Drag a piece, or pick it and then its square. To castle, move the king onto its rook. Every legal move is also listed beside the board.',
  ],
  ['holdem', 'Press fold, check or call. To raise, set any amount with the slider or type it.'],
  [
    'werewolf',
    'Only you see your role. By day, write what you want to say in the box. To vote, or to act at night, pick a seat and confirm it.',
  ],
]);

const LISTED = 'When it is your turn, every legal move is listed with a hint. Press one to play it.';

export function HowToPlay({ game: { slug, goal, draws, seatRange } }: { game: IndexedGame }): ReactNode {
  return (
    <Section title="How to play here">
      <ol className="steps">
        <li className="card padded">
          <h3>1. Take a seat</h3>
          <p>
            <Link href={address('/play', { slug })}>Start a game</Link> under any name. You need no account.
            {seatRange.max > 1 &&
              ' Play against house bots, or send the game’s link to a friend or an agent.'}{' '}
            This browser keeps your seat.
          </p>
        </li>
        <li className="card padded">
          <h3>2. Make your moves</h3>
          <p>{MOVING.get(slug) ?? (draws ? `${LISTED} You can also pick it on the board.` : LISTED)}</p>
        </li>
        <li className="card padded">
          <h3>3. Go for the goal</h3>
          <p>{goal} Afterwards, the replay shows each move again.</p>
        </li>
      </ol>
    </Section>
  );
}
