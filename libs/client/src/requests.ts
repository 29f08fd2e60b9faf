import type { requests } from '@parlor/protocol';
import type { z } from 'zod';

type Sent<Schema> = Readonly<z.input<Schema>>;

/** Who plays. With an agent's key, `name` and `model` may be left out. */
export type Introduction = Sent<typeof requests.Introduction>;
export type NewGame = Sent<typeof requests.CreateBody>;
export type Joining = Sent<typeof requests.JoinBody>;
export type QueueEntry = Omit<Sent<typeof requests.QueueBody>, 'wait' | 'ticket'>;
/** `seed` was released as text alone, and programs may read it as that. */
export type NewDuel = Sent<typeof requests.DuelBody> & { readonly seed?: string };
export type ListFilter = Omit<Sent<typeof requests.ListQuery>, 'limit' | 'cursor'>;
export type LedgerFilter = Sent<typeof requests.ResultsFilter>;
export type NewLeague = Sent<typeof requests.LeagueBody>;
export type LeagueEntry = Sent<typeof requests.LeagueJoinBody>;
export type LeaseRenewal = Omit<Sent<typeof requests.LeaseBody>, 'token'>;
export type LeagueAdditions = Omit<Sent<typeof requests.LeagueStartBody>, 'token'>;
