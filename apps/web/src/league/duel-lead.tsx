import type { Verdict } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { counted, figure, formatOf, signed, signedFigure } from '../ui/format';
import { Axis, Interval, scaleFor } from '../ui/interval';
import { Section } from '../ui/page';
import { amountText, leaderIn } from './words';

interface Props {
  verdict: Verdict;
}

function Lead({ verdict }: Props): ReactNode {
  const leader = leaderIn(verdict);
  if (!leader) return null;
  const { name, lead, luckAdjusted } = leader;
  const pairs = verdict.games[0]?.standings.find((row) => row.name === name)?.blocks ?? 0;
  const [{ mean, low, high }, format] = [lead, formatOf(lead, lead.unit, true)];
  const range =
    low === null || high === null ? null : { low, high, label: `${format(low)} to ${format(high)}` };
  const scale = scaleFor([low ?? 0, 0, high ?? 0]);
  return (
    <div className="card padded stack duel-lead">
      <p className="big">{amountText(lead)}</p>
      <p>
        for{' '}
        <b>
          <bdi>{name}</bdi>
        </b>
        , over {counted(pairs, 'pair')} of games, {luckAdjusted && 'less luck, '}
        {range ? `with a 95% interval of ${range.label}` : 'which is too few for an interval'}.
      </p>
      {range && (
        <div>
          <Interval {...range} scale={scale} value={mean} />
          <Axis scale={scale} format={signedFigure} />
        </div>
      )}
    </div>
  );
}

function Sequential({ verdict: { sprt, leads } }: Props): ReactNode {
  if (!sprt || !leads[0]) return null;
  const { elo0, elo1, llr, lower, upper, verdict } = sprt;
  const scale = scaleFor([lower, llr, upper]);
  const evidence = `Log-likelihood ratio ${figure(llr)}, with bounds at ${figure(lower)} and ${figure(upper)}`;
  return (
    <Section title="Sequential test">
      <div className="card padded">
        <p>
          Is <bdi>{leads[0].name}</bdi>
          ’s lead {signed(elo0)} Elo or {signed(elo1)}?{' '}
          <b>
            {{ continue: 'Undecided', H0: `Nearer ${signed(elo0)}`, H1: `Nearer ${signed(elo1)}` }[verdict]}.
          </b>{' '}
          <span className="soft">{evidence}.</span>
        </p>
        <Interval scale={scale} low={lower} value={llr} high={upper} label={evidence} />
        <Axis scale={scale} format={figure} />
      </div>
    </Section>
  );
}

/** What a duel's page has that a league's has not. */
export function DuelLead({ verdict }: Props): ReactNode {
  return (
    <>
      <Lead verdict={verdict} />
      <Sequential verdict={verdict} />
    </>
  );
}
