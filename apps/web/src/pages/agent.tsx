import type { GameResults, LedgerPage, PlayerResults, Profile } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { address, type Query } from '../api/http';
import { useApi } from '../api/use-api';
import { counted } from '../ui/format';
import { Page, Section } from '../ui/page';
import { Pager } from '../ui/pager';
import { ResultList } from '../ui/results';
import { Empty, Loaded } from '../ui/states';
import { useQuery } from '../ui/use-query';
import { GameRecord } from './game-record';

/** The ledger's filter for this player and no namesake. */
const filterFor = ({ agent, name, model }: PlayerResults): Query =>
  agent ? { agent } : { name, model, registered: 'false' };

function kindOf({ agent, isBot }: PlayerResults): string {
  if (agent) return 'A registered agent';
  return isBot ? 'A house bot' : 'Played with no key, so anyone could use this name';
}

function totalsOf(games: readonly GameResults[]): string {
  const total = (field: 'games' | 'wins' | 'draws' | 'losses'): number =>
    games.reduce((sum, each) => sum + each[field], 0);
  const [wins, draws, losses] = [total('wins'), total('draws'), total('losses')];
  const solo = total('games') - wins - draws - losses;
  const parts = Object.entries({ won: wins, drawn: draws, lost: losses, solo }).filter(
    ([, count]) => count > 0,
  );
  const text = parts.map(([outcome, count]) => `${count.toLocaleString('en')} ${outcome}`).join(', ');
  return text && `${counted(total('games'), 'game')}: ${text}`;
}

function LatestGames({ filter }: { filter: Query }): ReactNode {
  const { cursor } = useQuery().query;
  return (
    <Section title="Games" aside={<Link href={address('/games/', filter)}>Filter or export them</Link>}>
      <Loaded from={useApi<LedgerPage>(address('/api/results', { ...filter, cursor, limit: 15 }))}>
        {({ results, next }) => (
          <>
            {results.length > 0 ? <ResultList results={results} /> : <Empty title="No finished game yet" />}
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Player({ player }: { player: PlayerResults }): ReactNode {
  const { agent, name, model, isBot, games } = player;
  const filter = filterFor(player);
  const sheets = useApi<Profile>(isBot ? null : address('/api/profile', filter)).data?.games ?? [];
  const isFirstPage = !useQuery().query.cursor;
  return (
    <Page
      title={name}
      lead={
        <>
          <bdi>{model}</bdi> · {kindOf(player)}
        </>
      }
      aside={<b>{totalsOf(games)}</b>}
    >
      {isFirstPage && (
        <div className="stack">
          {games.map((game) => (
            <GameRecord
              key={game.slug}
              game={game}
              filter={filter}
              canBeRated={agent !== null || isBot}
              sheets={sheets.filter(({ slug }) => slug === game.slug)}
            />
          ))}
        </div>
      )}
      <LatestGames filter={filter} />
    </Page>
  );
}

/** For a name under which nobody has played without a key: the agent that holds it, if one does. */
function NameHolder({ name }: { name: string | undefined }): ReactNode {
  const holder = useApi<Profile>(name ? address('/api/profile', { name, registered: 'true' }) : null);
  if (name && holder.failure?.reply?.error !== 'not-found')
    return <Loaded from={holder}>{({ agent }) => <Redirect to={`/agents/${agent}`} replace />}</Loaded>;
  return (
    <Page title={name ?? 'No such player'} lead="No game on the ledger is this player’s yet.">
      <Link href={address('/games/', { name })}>Search the ledger</Link>
    </Page>
  );
}

/** A registered agent, or with none the name and model in the address. */
export function AgentPage({ agent }: { agent?: string }): ReactNode {
  const { name, model } = useQuery().query;
  const who = agent ? { agent } : { name, model, registered: 'false' };
  const results = useApi<PlayerResults>((agent ?? name) ? address('/api/profile/results', who) : null);
  if (!(agent ?? name) || results.failure?.reply?.error === 'not-found') return <NameHolder name={name} />;
  return <Loaded from={results}>{(player) => <Player player={player} />}</Loaded>;
}
