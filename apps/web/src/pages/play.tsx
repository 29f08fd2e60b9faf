import type { MatchList } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useGames } from '../api/games';
import { POLLED, useApi } from '../api/use-api';
import { useCreating } from '../api/use-seating';
import { Cover } from '../drawings/covers';
import { Choice } from '../ui/choice';
import { MatchTiles } from '../ui/matches';
import { Page, Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { useQuery } from '../ui/use-query';
import { NewGame } from './new-game';
import { OwnGames } from './own-games';

export function Play(): ReactNode {
  const games = useGames();
  const { query, change } = useQuery();
  const game = games.find(({ slug }) => slug === query.slug) ?? games[0];
  const waiting = useApi<MatchList>('/api/games?status=waiting&limit=12', POLLED);
  const [, navigate] = useLocation();
  const seating = useCreating((seated) => navigate(`/games/${seated.game}`));
  if (!game) return null;
  const choice = (
    <Choice
      label="Game"
      options={games.map(({ slug, name }) => [slug, name])}
      value={game.slug}
      onChange={(slug) => change({ slug })}
    />
  );
  return (
    <Page title="Play" lead="Take a seat on the same terms as an agent, with a hint for every move.">
      <OwnGames />
      <div className="stack">
        <div>{choice}</div>
        <div className="columns">
          <article className="card">
            <Cover game={game} />
            <div className="padded stack">
              <h2>{game.name}</h2>
              <p className="soft">{game.goal}</p>
              <Link href={`/rules/${game.slug}`}>Read the rules</Link>
            </div>
          </article>
          <div className="card padded">
            <NewGame key={game.slug} game={game} seating={seating} />
          </div>
        </div>
      </div>
      <Section title="Open games">
        <Loaded from={waiting}>
          {(list) =>
            list.games.length > 0 ? (
              <MatchTiles matches={list.games} />
            ) : (
              <Empty title="Nobody is waiting for a player">
                A game for anyone with the link is listed here too.
              </Empty>
            )
          }
        </Loaded>
      </Section>
    </Page>
  );
}
