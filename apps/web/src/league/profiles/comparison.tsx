import type { JudgeFacts, LeagueProfiles, PlayerProfile } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { GameName } from '../../api/games';
import { Segments, Select } from '../../ui/choice';
import { counted } from '../../ui/format';
import { Section } from '../../ui/page';
import { useQuery } from '../../ui/use-query';
import { Estimate, kindRows, lossLabel, phaseRows, type Row, styleRows, textOf } from './figures';

function rowsOf(profile: PlayerProfile, judge: JudgeFacts | null): Row[] {
  const { loss, serious } = profile;
  const label = judge ? `${lossLabel(judge)} a decision, in ${judge.unit}` : '';
  return [
    ...(loss ? [{ id: 'loss', label, value: loss, isShare: false }] : []),
    ...phaseRows(profile).map((row) => ({
      ...row,
      label: `Loss ${row.label.replace(/^./, (first) => first.toLowerCase())}`,
    })),
    ...(serious ? [{ id: 'serious', label: 'Made a serious mistake', value: serious, isShare: true }] : []),
    ...kindRows(profile).filter(({ id }) => id !== 'kind:'),
    ...styleRows(profile),
  ];
}

interface TableProps {
  both: readonly PlayerProfile[];
  judge: JudgeFacts | null;
  differing: readonly string[];
}

function SideBySide({ both, judge, differing }: TableProps): ReactNode {
  const columns = both.map((profile) => rowsOf(profile, judge));
  const group = ({ id }: Row): number =>
    ['loss', 'phase', 'serious', 'kind', 'trait'].indexOf(id.split(':')[0] ?? '');
  const isTelling = ({ id, value }: Row): boolean => value.mean > 0 || !id.startsWith('phase:');
  const told = columns.flat().filter(isTelling);
  const rows = [...new Map(told.map((row) => [row.id, row])).values()].sort((a, b) => group(a) - group(b));
  const heading = (id: string, label: string): ReactNode => (
    <th scope="row">
      {label} {differing.includes(`${both[0]?.slug} ${id}`) && <span className="badge rated">differs</span>}
    </th>
  );
  return (
    <div className="card profile-compared">
      <table className="profile-figures" aria-label="Side by side">
        <thead>
          <tr>
            <th>With 95% intervals</th>
            {both.map(({ name }) => (
              <th key={name} className="number">
                <bdi className="clipped" title={name}>
                  {name}
                </bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, label }) => (
            <tr key={id}>
              {heading(id, label)}
              {both.map(({ name, loss }, side) => {
                const row = columns[side]?.find((each) => each.id === id);
                return (
                  <td key={name} className="number">
                    {row ? (
                      <Estimate {...row} />
                    ) : loss && id.startsWith('kind:') ? (
                      <b>{textOf(0, true)}</b>
                    ) : (
                      '–'
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr>
            {heading('refused', 'Refused answers')}
            {both.map(({ name, badAnswers, games }) => (
              <td key={name} className="number">
                <b>{badAnswers}</b>
                <small>in {counted(games, 'game')}</small>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}

/** `names` are in the order of rank. */
export function Comparison({ found, names }: { found: LeagueProfiles; names: readonly string[] }): ReactNode {
  const { query, change } = useQuery();
  const { profiles, comparisons, judging } = found;
  if (comparisons.length === 0) return null;
  const between = (one: string, other: string): (typeof comparisons)[number] | undefined =>
    comparisons.find(({ players }) => one !== other && players.includes(one) && players.includes(other));
  const compared = names.filter((name) => comparisons.some(({ players }) => players.includes(name)));
  const one = compared.find((name) => name === query.one) ?? compared[0] ?? '';
  const rivals = compared.filter((name) => between(one, name));
  const other = rivals.find((name) => name === query.other) ?? rivals[0] ?? '';
  const comparison = between(one, other);
  const shared = judging
    .map(({ slug, judge }) => ({
      ...{ slug, judge },
      both: [one, other].flatMap((name) => profiles.filter((it) => it.slug === slug && it.name === name)),
    }))
    .filter(({ both }) => both.length === 2);
  const wanted = query.at ?? comparison?.differences[0]?.slug;
  const game = shared.find(({ slug }) => slug === wanted) ?? shared[0];
  if (!comparison || !game) return null;
  const { differences, differing, figures, summary } = comparison;
  const options = (list: readonly string[]): [string, string][] => list.map((name) => [name, name]);
  return (
    <Section title="Where two players differ">
      {compared.length > 2 && (
        <div className="filters profile-pair">
          <Select
            label="Player"
            options={options(compared)}
            value={one}
            onChange={(name) => change({ one: name, other })}
          />
          <Select
            label="Compared with"
            options={options(rivals)}
            value={other}
            onChange={(name) => change({ one, other: name })}
          />
        </div>
      )}
      <ul className="profile-differences" aria-live="polite">
        {(differences.length > 0 ? differences.map(({ text }) => text) : [summary]).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {figures > 0 && (
        <p className="small soft profile-note">
          A difference is named only if it stands after allowing for all {counted(figures, 'figure')} that
          were compared. One that is not named may still show with more games.
        </p>
      )}
      {shared.length > 1 && (
        <div>
          <Segments
            label="Game of the comparison"
            options={shared.map(({ slug }) => [slug, <GameName key={slug} slug={slug} />])}
            value={game.slug}
            onChange={(at) => change({ at })}
          />
        </div>
      )}
      <SideBySide {...game} differing={differing} />
    </Section>
  );
}
