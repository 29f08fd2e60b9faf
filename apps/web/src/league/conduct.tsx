import type { LeagueConduct } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { figure } from '../ui/format';
import { Scroller } from '../ui/page';
import { rateText } from './words';

const CAUSES = new Map([
  ['no-legal-move', 'No legal move'],
  ['cut-off', 'Replies cut off'],
  ['idle', 'Out of time'],
  ['resigned', 'Resigned'],
]);

interface Props {
  conduct: readonly LeagueConduct[];
  /** The share of each player's answers that were bad, where its answers were counted. */
  rates?: ReadonlyMap<string, number> | undefined;
  /** How many of each player's replies strayed from the format and were read all the same, where that is known. */
  lenient?: ReadonlyMap<string, number> | undefined;
}

const Count = ({ of, children }: { of: number; children?: ReactNode }): ReactNode => (
  <td className={of > 0 ? 'number danger' : 'number soft'}>
    {figure(of)}
    {of > 0 && children}
  </td>
);

/** Bad answers, and the games that each player lost by leaving them. */
export function Conduct({ conduct, rates, lenient }: Props): ReactNode {
  const hasUsage = conduct.some(({ usage }) => usage);
  const hasLenient = [...(lenient?.values() ?? [])].some((count) => count > 0);
  return (
    <Scroller label="Bad answers and forfeits">
      <table className="conduct">
        <thead>
          <tr>
            <th rowSpan={2}>Player</th>
            <th rowSpan={2} className="number">
              Bad answers
            </th>
            <th colSpan={CAUSES.size} className="conduct-causes">
              Games given up
            </th>
            {[
              ...(hasLenient ? ['Read leniently'] : []),
              'Games',
              ...(hasUsage ? ['Tokens in', 'Tokens out'] : []),
            ].map((column) => (
              <th key={column} rowSpan={2} className="number">
                {column}
              </th>
            ))}
          </tr>
          <tr>
            {[...CAUSES.values()].map((cause) => (
              <th key={cause} className="number">
                {cause}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conduct.map(({ name, matches, badAnswers, forfeits, usage }) => {
            const rate = rates?.get(name);
            return (
              <tr key={name}>
                <th scope="row">
                  <bdi className="clipped league-name" title={name}>
                    {name}
                  </bdi>
                </th>
                <Count of={badAnswers}>{rate !== undefined && ` (${rateText(rate)})`}</Count>
                {[...CAUSES.keys()].map((cause) => (
                  <Count key={cause} of={forfeits[cause] ?? 0} />
                ))}
                {hasLenient && <td className="number soft">{figure(lenient?.get(name) ?? 0)}</td>}
                <td className="number soft">{figure(matches)}</td>
                {hasUsage && <td className="number soft">{usage ? figure(usage.inputTokens) : '–'}</td>}
                {hasUsage && <td className="number soft">{usage ? figure(usage.outputTokens) : '–'}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
