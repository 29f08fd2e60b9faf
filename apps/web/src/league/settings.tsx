import type { ReportedLeague } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { GameName } from '../api/games';
import { Section } from '../ui/page';
import './league.css';

type Values = Readonly<Record<string, unknown>>;

interface CardProps {
  title: ReactNode;
  values: Values;
  wide?: boolean;
}

/** Names and their exact values. */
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
              <bdi>{typeof value === 'string' ? value : JSON.stringify(value)}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

interface Props {
  league: ReportedLeague;
  /** More about the whole league. */
  more?: Values;
  /** Cards for the players. */
  children?: ReactNode;
}

export function Settings({ league, more, children }: Props): ReactNode {
  const { schedule, assist, moveSeconds, parallel, seed, seeded, sharedDeals, games, players } = league;
  return (
    <Section title="Settings">
      <ul className="tiles">
        <SettingsCard
          wide
          title={`The ${league.kind}`}
          values={{
            schedule,
            margin: league.margin,
            anchor: league.anchor,
            seed: seed === null ? (seeded ? 'not public yet' : 'none') : seed,
            sharedDeals,
            assist,
            moveSeconds,
            parallel,
            withdrawn: players.flatMap(({ name, withdrawn }) => (withdrawn ? name : [])).join(', ') || null,
            ...more,
          }}
        />
        {games.map(({ slug, options, ...terms }) => (
          <SettingsCard key={slug} title={<GameName slug={slug} />} values={{ ...terms, ...options }} />
        ))}
      </ul>
      {children && <ul className="tiles">{children}</ul>}
    </Section>
  );
}
