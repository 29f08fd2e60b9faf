import type { LeagueConduct } from '@parlor/protocol';
import { badShareText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { figure } from '../ui/format';
import { endingOf, OUT_OF_ATTEMPTS } from '../ui/outcome';
import { Figures } from './figures';

interface Props {
  conduct: readonly LeagueConduct[];
  /** The share of each player's answers that were bad, where its answers were counted. */
  rates?: ReadonlyMap<string, number> | undefined;
  /** How many of each player's replies strayed from the format and were read all the same, where that is known. */
  lenient?: ReadonlyMap<string, number> | undefined;
}

const countOf = (count = 0, aside?: string | false): ReactNode =>
  count > 0 ? (
    <span className="danger">
      {figure(count)}
      {aside && ` (${aside})`}
    </span>
  ) : (
    '0'
  );

/** Bad answers, and the games that each player lost by leaving them. */
export function Conduct({ conduct, rates, lenient }: Props): ReactNode {
  const hasLenient = [...(lenient?.values() ?? [])].some((count) => count > 0);
  const columns = [
    ...['Games finished', 'Bad answers', OUT_OF_ATTEMPTS, endingOf('idle'), endingOf('resigned')],
    ...(hasLenient ? ['Read leniently'] : []),
  ];
  const rows = conduct.map(({ name, matches, badAnswers, forfeits }) => {
    const [rate, cutOff = 0] = [rates?.get(name), forfeits['cut-off']];
    const cells = [
      figure(matches),
      countOf(badAnswers, rate !== undefined && badShareText(rate)),
      countOf((forfeits['no-legal-move'] ?? 0) + cutOff, cutOff > 0 && `${figure(cutOff)} cut off`),
      countOf(forfeits.idle),
      countOf(forfeits.resigned),
      figure(lenient?.get(name) ?? 0),
    ];
    return { name, cells };
  });
  return (
    <>
      <Figures label="Bad answers and games given up" {...{ columns, rows }} />
      <p className="small soft">
        A bad answer is one that was no legal move, and the player is then asked again. If its attempts at one
        move run out, it gives up the game, which at a larger table goes on without it.
        {hasLenient && ' A reply is read leniently if it strays from the format, but its move is plain.'}
      </p>
    </>
  );
}
