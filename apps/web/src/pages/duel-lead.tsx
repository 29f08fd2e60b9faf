import type { DuelView, Player, Verdict } from '@parlor/protocol';
import { ELO } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { counted, figure, formatOf, signed, signedFigure } from '../ui/format';
import { Axis, Interval, scaleFor } from '../ui/interval';
import { Section } from '../ui/page';
import { SeatName } from '../ui/player';

interface Props {
  verdict: Verdict;
  players: readonly Player[];
}

function Lead({ verdict: { leads }, players }: Props): ReactNode {
  if (!leads[0]) return null;
  const { lead, luckAdjusted } = leads[0];
  const [{ mean, low, high, unit }, format] = [lead, formatOf(lead, lead.unit, true)];
  const range =
    low === null || high === null ? null : { low, high, label: `${format(low)} to ${format(high)}` };
  const scale = scaleFor([low ?? 0, 0, high ?? 0]);
  return (
    <div className="card padded stack">
      <p className="big">
        {format(mean)} {unit === 'score' ? 'in score' : unit}
        {unit !== ELO && ' a game'}
      </p>
      <p>
        for <SeatName players={players} seat={0} />, {luckAdjusted && 'less luck, '}
        {range ? `with a 95% interval of ${range.label}` : 'from too few pairs for an interval'}.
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

function Sequential({ verdict: { sprt }, players }: Props): ReactNode {
  if (!sprt) return null;
  const { elo0, elo1, llr, lower, upper, verdict } = sprt;
  const scale = scaleFor([lower, llr, upper]);
  const evidence = `Log-likelihood ratio ${figure(llr)}, with bounds at ${figure(lower)} and ${figure(upper)}`;
  return (
    <Section title="Sequential test">
      <div className="card padded">
        <p>
          Is <SeatName players={players} seat={0} />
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
export function DuelLead({ duel, verdict }: { duel: DuelView; verdict: Verdict }): ReactNode {
  const players = duel.players.map((player) => ({ ...player, seat: player.side }));
  return (
    <>
      <p>
        {figure(duel.played)} of {counted(duel.pairs, 'pair')} played
      </p>
      <Lead {...{ verdict, players }} />
      <Sequential {...{ verdict, players }} />
    </>
  );
}
