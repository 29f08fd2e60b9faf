import type { DuelView, Player } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { leadText } from '../league/words';
import { counted, figure, percent, signed } from '../ui/format';
import { Axis, Interval, scaleFor } from '../ui/interval';
import { Section } from '../ui/page';
import { SeatName } from '../ui/player';
import { Empty } from '../ui/states';

interface DuelProps {
  duel: DuelView;
  players: readonly Player[];
}

/** In a game with payoffs or scores, it is those that say who is better, and not the count of wins. */
const isPaid = ({ games }: DuelView): boolean => games.some(({ payoffs }) => payoffs);

interface RangeProps {
  value: number;
  low: number;
  high: number;
  format: (value: number) => string;
}

function Range({ value, low, high, format }: RangeProps): ReactNode {
  const scale = scaleFor([low, 0, high]);
  return (
    <div>
      <Interval {...{ scale, low, value, high }} label={`${format(low)} to ${format(high)}`} />
      <Axis scale={scale} format={format} />
    </div>
  );
}

function Lead({ duel, players }: DuelProps): ReactNode {
  const { difference, score, repeats } = duel;
  if (!difference || !score)
    return <Empty title="Too early to say">An estimate needs some finished pairs.</Empty>;
  const { elo, superiority } = difference;
  const { mean, low, high, unit } = score;
  const first = <SeatName players={players} seat={0} />;
  const range =
    low === null || high === null
      ? 'from too few pairs for an interval'
      : `with a 95% interval of ${leadText(low)} to ${leadText(high)}`;
  const eloRange = `a 95% interval of ${signed(difference.low)} to ${signed(difference.high)}`;
  return (
    <div className="card padded stack">
      {isPaid(duel) ? (
        <>
          <p className="big">
            {leadText(mean)} {unit === 'score' ? 'in score' : unit} a game
          </p>
          <p>
            for {first}, {range}. By wins alone it is {signed(elo)} Elo, with {eloRange}.
          </p>
          {low !== null && high !== null && <Range value={mean} {...{ low, high }} format={leadText} />}
        </>
      ) : (
        <>
          <p className="big">{signed(elo)} Elo</p>
          <p>
            for {first}, with {eloRange}. It took {percent(mean)} of the points. The likelihood that it is the
            better player is {percent(superiority)}.
          </p>
          <Range value={elo} low={difference.low} high={difference.high} format={signed} />
        </>
      )}
      {repeats > 0 && (
        <p className="small soft">
          {counted(repeats, 'game')} only repeated others. Identical games count once.
        </p>
      )}
    </div>
  );
}

function Sequential({ duel: { sprt }, players }: DuelProps): ReactNode {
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
export function DuelLead({ duel }: { duel: DuelView }): ReactNode {
  const players = duel.players.map((player) => ({ ...player, seat: player.side }));
  return (
    <>
      <p>
        {figure(duel.played)} of {counted(duel.pairs, 'pair')} played
      </p>
      <Lead {...{ duel, players }} />
      <Sequential {...{ duel, players }} />
    </>
  );
}
