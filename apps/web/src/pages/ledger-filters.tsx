import type { LedgerEndings, Profile } from '@parlor/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Link } from 'wouter';
import { useGames } from '../api/games';
import { address, type Query } from '../api/http';
import { useApi } from '../api/use-api';
import { Select } from '../ui/choice';
import { endingOf } from '../ui/outcome';
import { type PageQuery, useQuery } from '../ui/use-query';

const TYPED = { name: 'Name', model: 'Model' } as const;
const OUTCOMES = { '': 'Any outcome', won: 'Won', drawn: 'Drawn', lost: 'Lost', voided: 'Voided' };
/** What a link from a player's page sets, and the form has no field for. */
const NO_PLAYER = { agent: null, registered: null };

/** A table outlives these, so they are asked of its seats and not of its result. */
const LEAVINGS = new Map<string, Query>([
  ['resigned', { forfeit: 'resigned' }],
  ['idle', { forfeit: 'idle' }],
  ['out-of-attempts', { gaveUp: 'true' }],
]);

/** The arena also banks for a seat whose attempts ran out. */
const endingFilter = (reason = ''): Query =>
  LEAVINGS.get(reason) ?? { reason, gaveUp: reason === 'banked' ? 'false' : null };

/** Spaces around a name are sent on, since the server tries it with and without them. */
const unlessBlank = (text: string): string => text.trim() && text;

const namesPlayer = ({ agent, name, model, label }: Query): boolean =>
  [agent, name, model, label].some(Boolean);

/** The address's filters, as the API takes them. What describes a player means nothing until one is named. */
export function filtersIn(query: PageQuery['query']): Query {
  const { slug, reason = query.forfeit, name, model, label, agent, outcome, registered } = query;
  const ending = endingFilter(reason);
  if (!namesPlayer(query)) return { slug, ...ending };
  // A link to one player's games says whether it had a key, and its name is then exact.
  const anyCase = (name ?? model) && !registered ? 'true' : null;
  return { slug, ...ending, name, model, label, agent, outcome, registered, anyCase };
}

/** The filters that have no field, each with a way to drop it. */
function OtherFilters(): ReactNode {
  const { query, linkTo } = useQuery();
  const filters = filtersIn(query);
  const { agent, label, registered } = filters;
  const profile = useApi<Profile>(agent ? address('/api/profile', { agent }) : null);
  const chips = [
    [agent, `Agent: ${profile.data?.name ?? agent}`, { agent: null }],
    [label, `Label: ${label}`, { label: null }],
    [registered, registered === 'true' ? 'Played with a key' : 'Played with no key', { registered: null }],
  ] as const;
  if (!Object.values(filters).some(Boolean)) return null;
  return (
    <p className="cluster small">
      {chips.map(
        ([given, text, without]) =>
          given && (
            <Link
              key={text}
              className="chip"
              href={linkTo(without)}
              aria-label={`${text}. Remove this filter`}
            >
              <bdi className="clipped">{text}</bdi>×
            </Link>
          ),
      )}
      <Link href="/games/">Clear the filters</Link>
    </p>
  );
}

export function Filters(): ReactNode {
  const { query, change } = useQuery();
  const { slug = '', reason = query.forfeit ?? '', name = '', model = '', outcome = '' } = query;
  const [typed, setTyped] = useState({ name, model });
  const found = useApi<LedgerEndings>(address('/api/results/endings', { slug })).data?.reasons ?? [];
  const endings = [...new Set([...found, ...LEAVINGS.keys(), reason].filter(Boolean))]
    .map((each) => [each, endingOf(each)] as const)
    .sort(([, one], [, other]) => one.localeCompare(other));
  const apply = (changes: Query): void => {
    // Another name asks for another player.
    const player = {
      name: unlessBlank(typed.name),
      model: unlessBlank(typed.model),
      ...(typed.name !== name && NO_PLAYER),
    };
    change({ ...player, ...changes, ...(!namesPlayer({ ...query, ...player }) && { outcome: null }) });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    apply({});
  };
  const hasPlayer = namesPlayer({ ...query, ...typed });
  return (
    <>
      <form className="filters" role="search" onSubmit={submit}>
        <Select
          label="Game"
          options={[['', 'Any game'], ...useGames().map((game) => [game.slug, game.name] as const)]}
          value={slug}
          onChange={(chosen) => apply({ slug: chosen })}
        />
        <Select
          label="Ending"
          options={[['', 'Any ending'], ...endings]}
          value={reason}
          onChange={(chosen) => apply({ reason: chosen, forfeit: null })}
        />
        {(['name', 'model'] as const).map((field) => (
          <label key={field} className="field">
            {TYPED[field]}
            <input
              value={typed[field]}
              placeholder={`Any ${field}`}
              onChange={(event) => setTyped({ ...typed, [field]: event.target.value })}
            />
          </label>
        ))}
        <Select
          label="Their outcome"
          options={hasPlayer ? Object.entries(OUTCOMES) : [['', 'Name a player']]}
          value={hasPlayer ? outcome : ''}
          disabled={!hasPlayer}
          onChange={(chosen) => apply({ outcome: chosen })}
        />
        <button>Filter</button>
      </form>
      <OtherFilters />
    </>
  );
}
