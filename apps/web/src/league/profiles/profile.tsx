import type { JudgeFacts, PlayerProfile } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { capitalised, counted, figure } from '../../ui/format';
import { Misunderstandings, WorstDecisions } from './evidence';
import { Estimate, kindRows, lossLabel, phaseRows, type Row, styleRows, textOf } from './figures';

interface Props {
  profile: PlayerProfile;
  /** The other players of the same game. */
  others: readonly PlayerProfile[];
  judge: JudgeFacts | null;
}

interface TableProps extends Omit<Props, 'judge'> {
  title: string;
  measure: string;
  rowsOf: (profile: PlayerProfile) => Row[];
  /** A word on each row. */
  notes: readonly (string | false)[];
  /** Whether a player that lacks a row had none of it, as with a kind of mistake. */
  isAbsentZero?: boolean;
}

function Figures({ title, measure, profile, others, rowsOf, notes, isAbsentZero }: TableProps): ReactNode {
  const [rows, theirs] = [rowsOf(profile), others.filter(({ judged }) => judged > 0).map(rowsOf)];
  if (rows.length === 0) return null;
  function othersText({ id, isShare }: Row): string {
    const means = theirs.flatMap(
      (own) => own.find((row) => row.id === id)?.value.mean ?? (isAbsentZero ? 0 : []),
    );
    const ends = [Math.min(...means), Math.max(...means)].map((mean) => textOf(mean, isShare));
    return means.length === 0 ? '–' : [...new Set(ends)].join(' to ');
  }
  return (
    <table className="profile-figures" aria-label={title}>
      <thead>
        <tr>
          <th className="eyebrow">{title}</th>
          <th className="number">{measure}</th>
          <th className="number">{theirs.length > 1 ? 'Range of others' : 'Other player'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.id}>
            <th scope="row">
              {row.label}
              {notes[place] && <small>{notes[place]}</small>}
            </th>
            <td className="number">
              <Estimate {...row} />
            </td>
            <td className="number soft">{othersText(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function traitText({
  label,
  isShare,
  value: { mean, low, high },
  byChance,
}: PlayerProfile['style'][number]): string {
  const range = low === null || high === null ? '' : ` (${textOf(low, isShare)} to ${textOf(high, isShare)})`;
  const chance = byChance === null ? '' : `, where chance gives ${textOf(byChance, isShare)}`;
  return `${capitalised(label)}: ${textOf(mean, isShare)}${isShare ? '' : ' a game'}${range}${chance}.`;
}

/** For a player with no fault to name. */
export function plainText({ judged, decisions, style }: PlayerProfile, judge: JudgeFacts | null): string {
  const trait = style.find(({ byChance }) => byChance !== null) ?? style[0];
  if (!judge) return trait ? traitText(trait) : 'None of its answers was refused.';
  if (judged === 0) return 'None of its games is judged.';
  return `No mistake was ${judge.partial ? 'proven' : 'found'} in its ${counted(decisions, 'decision')}.`;
}

/** All of one player in one game, below the fault that leads it. */
export function Profile({ profile, others, judge }: Props): ReactNode {
  const { faults, kinds, phases, style, games, judged, deals, decisions } = profile;
  return (
    <div className="profile">
      {faults.length > 1 && (
        <div className="profile-faults">
          {faults.slice(1).map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </div>
      )}
      <div className="profile-tables">
        <Figures
          {...{ profile, others }}
          title="Mistakes"
          measure="Of decisions"
          rowsOf={kindRows}
          notes={kinds.map(({ count }) => (count === 1 ? 'once' : counted(count, 'time')))}
          isAbsentZero
        />
        <Figures
          {...{ profile, others }}
          title="By phase"
          measure={judge ? lossLabel(judge) : ''}
          rowsOf={phaseRows}
          notes={phases.map((it) => `${counted(it.mistakes, 'mistake')} in ${figure(it.decisions)} judged`)}
        />
        <Figures
          {...{ profile, others }}
          title="Style"
          measure="Its own"
          rowsOf={styleRows}
          notes={style.map(
            ({ of, isShare, byChance }) =>
              isShare &&
              `of ${figure(of)}${byChance === null ? '' : `; ${textOf(byChance, true)} by chance`}`,
          )}
        />
      </div>
      <Misunderstandings profile={profile} />
      {judge && <WorstDecisions {...{ profile, judge }} />}
      <p className="small soft">
        {judged > 0
          ? `From ${counted(decisions, 'decision')} in ${judged < games ? `${figure(judged)} of ` : ''}its ${counted(games, 'game')}, over ${counted(deals, 'deal')}.`
          : `It played ${counted(games, 'game')}.`}
      </p>
    </div>
  );
}
