import type { Assist, LeagueEvent, ReportedLeague, Schedule } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { GameName } from '../api/games';
import { figure, labelOf } from '../ui/format';
import { Section } from '../ui/page';
import './league.css';

type Values = Readonly<Record<string, unknown>>;

/** A command's own arena allows this long for a move, so that it sets no limit. */
const YEAR_SECONDS = 31_536_000;

const SCHEDULES: Record<Schedule, string> = {
  'round-robin': 'all meet all',
  gauntlet: 'the first meets all',
  adaptive: 'only what is needed',
};

const ASSISTS: Record<Assist, string> = { hints: 'listed, with hints', legal: 'listed', none: 'not listed' };

function timeText(seconds: number): string {
  if (seconds >= YEAR_SECONDS) return 'no limit';
  if (seconds % 3600 === 0) return `${figure(seconds / 3600)} h`;
  return seconds % 60 === 0 ? `${figure(seconds / 60)} min` : `${figure(seconds)} s`;
}

function valueText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Under labels made from their keys. */
export const labelled = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [labelOf(key), value]));

interface CardProps {
  title: ReactNode;
  values: Values;
  wide?: boolean;
}

/** Labels and their exact values. */
export function SettingsCard({ title, values, wide = false }: CardProps): ReactNode {
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return (
    <li className="card padded settings" data-wide={wide}>
      <h3 className="clipped">{title}</h3>
      <dl className="facts">
        {given.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <bdi>{valueText(value)}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

function termsOf(league: ReportedLeague): Values {
  const { kind, schedule, margin, assist, moveSeconds, parallel, seed, seeded, sharedDeals, players } =
    league;
  return {
    Schedule: kind === 'league' && schedule ? SCHEDULES[schedule] : null,
    'Played until settled to': margin && `${figure(margin)} Elo`,
    'Held at 1000': league.anchor,
    Seed: seed === null ? (seeded ? 'not public yet' : 'none') : seed,
    'Same deal in each seat': sharedDeals,
    'Legal moves': ASSISTS[assist],
    'Time for a move': moveSeconds && timeText(moveSeconds),
    'Deals at once': parallel,
    Withdrawn: players.flatMap(({ name, withdrawn }) => (withdrawn ? name : [])).join(', ') || null,
  };
}

const gameTermsOf = (
  { rules, seats, deals, moves, assist, options }: LeagueEvent,
  league: ReportedLeague,
): Values => ({
  Rules: rules,
  Seats: seats,
  [league.margin || league.schedule === 'adaptive' ? 'Most deals a meeting' : 'Deals a meeting']: deals,
  'Most moves': moves,
  'Legal moves': assist === league.assist ? null : ASSISTS[assist],
  ...labelled(options),
});

interface Props {
  league: ReportedLeague;
  /** More about the whole league. */
  more?: Values;
  /** Cards for the players. */
  children?: ReactNode;
}

export function Settings({ league, more, children }: Props): ReactNode {
  return (
    <Section title="Settings">
      <ul className="tiles">
        <SettingsCard wide title={`The ${league.kind}`} values={{ ...termsOf(league), ...more }} />
        {league.games.map((game) => (
          <SettingsCard
            key={game.slug}
            title={<GameName slug={game.slug} />}
            values={gameTermsOf(game, league)}
          />
        ))}
      </ul>
      {children && <ul className="tiles">{children}</ul>}
    </Section>
  );
}
