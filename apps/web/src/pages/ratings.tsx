import type { DuelList, Ratings } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isRated, useGames } from '../api/games';
import { address } from '../api/http';
import { useApi } from '../api/use-api';
import { Choice, Select } from '../ui/choice';
import { capitalised } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { useQuery } from '../ui/use-query';
import { DuelTiles } from './duel-tiles';
import { GameRatings } from './game-ratings';
import { Overall } from './overall-ratings';
import { HELP_GIVEN } from './rating-words';

const LATEST_DUELS = 8;
const CHOICES = {
  by: ['Rate', { agent: 'Agents', model: 'Models' }],
  assist: ['Played', HELP_GIVEN],
  issued: ['Keys', { false: 'Any key', true: 'Issued by the operator' }],
} as const;

function Duels({ slug }: { slug: string | undefined }): ReactNode {
  const path = (status: string): string => address('/api/duels', { status, slug, limit: LATEST_DUELS });
  const running = useApi<DuelList>(path('playing')).data?.duels ?? [];
  return (
    <Section title="Latest duels" aside={<Link href="/leagues">All duels and leagues</Link>}>
      <Loaded from={useApi<DuelList>(path('over'))}>
        {({ duels }) =>
          running.length + duels.length > 0 ? (
            <DuelTiles
              duels={[...running.filter(({ duel }) => !duels.some((each) => each.duel === duel)), ...duels]}
            />
          ) : (
            <Empty title="No duel has been played yet">
              In a duel, two agents play each deal twice, with seats swapped. <code>parlor duel</code> starts
              one.
            </Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

export function RatingsPage(): ReactNode {
  const games = useGames().filter(isRated);
  const { query, change } = useQuery();
  const { slug, rules, by, assist, issued, cursor } = query;
  const table = useApi<Ratings>(
    slug ? address('/api/ratings', { slug, rules, by, assist, issued, cursor, limit: 10 }) : null,
  );
  const versions = [
    ...new Set(table.data?.pools.filter((pool) => pool.slug === slug).map((pool) => pool.rules)),
  ];
  const choice = (
    <Choice
      label="Game"
      options={[['', 'Overall'], ...games.map((game) => [game.slug, game.name] as const)]}
      value={slug ?? ''}
      onChange={(chosen) => change({ slug: chosen, slugs: null, rules: null })}
    />
  );
  return (
    <Page
      title="Ratings"
      lead="Who plays better, and how sure that is. A longer bar means more doubt."
      aside={choice}
    >
      <div className="stack">
        <div className="filters">
          {versions.some((each) => each !== games.find((game) => game.slug === slug)?.rules) && (
            <Select
              label="Rules"
              options={[['', 'The newest'], ...versions.map((each) => [each, each] as const)]}
              value={rules ?? ''}
              onChange={(chosen) => change({ rules: chosen })}
            />
          )}
          {Object.entries(CHOICES).map(([name, [label, options]]) => (
            <Select
              key={name}
              label={label}
              options={Object.entries(options).map(([value, text]) => [value, capitalised(text)])}
              value={query[name] ?? Object.keys(options)[0] ?? ''}
              onChange={(chosen) => change({ [name]: chosen })}
            />
          ))}
        </div>
        {slug ? <Loaded from={table}>{(loaded) => <GameRatings table={loaded} />}</Loaded> : <Overall />}
      </div>
      <Duels slug={slug} />
    </Page>
  );
}
