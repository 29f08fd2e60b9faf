// Moves that a TextArena game might take, made from the examples in square brackets that it has shown a seat.
import { Random } from '@parlor/game-kit';

const MOST_EXAMPLES = 300;
const VARIATIONS = 2000;
/** Tak's hold a list. */
const EXAMPLE = /\[(?:[^[\]\n]|\[\w{1,9}\]){1,40}\]/g;
/** A number, or what may stand for one, as in "[play X]". */
const NUMBER = /\d+|<\w+>|\b(?:[nrcxy]|row|col|number)\b/gi;

export function* guessesIn(observation: object): Generator<object> {
  const shown = Object.values(observation).flat().join('\n');
  const examples = [...new Set(shown.match(EXAMPLE)?.reverse())].slice(0, MOST_EXAMPLES);
  for (const text of [...examples, 'Hello.']) yield { type: 'text', text };
  // An example's own square is often taken, and another will do.
  const [numbered, random] = [
    examples.filter((text) => text.search(NUMBER) >= 0),
    new Random('guesses', 'guesses'),
  ];
  for (let made = 0; numbered.length > 0 && made < VARIATIONS; made++) {
    const most = random.pick([3, 5, 10, 16]);
    const text = random
      .pick(numbered)
      .replace(/(?<![a-z]{2})[a-h](?=\d)/gi, () => random.pick('abcdefgh'.slice(0, most).split('')))
      .replace(NUMBER, (slot) => (random.below(3) === 0 ? slot : String(random.below(most))));
    yield { type: 'text', text };
  }
}
