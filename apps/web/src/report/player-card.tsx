import type { LeagueReport } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { labelled, SettingsCard } from '../league/settings';

const KINDS = new Map([
  ['bot', 'house bot'],
  ['run', 'program'],
  ['uci', 'chess engine'],
]);

/** Enough to tell prompts apart. Each game's record has it whole. */
const HASH_SHOWN = 12;

function priceText(price: unknown): string | null {
  const { input, output } = (price ?? {}) as { input?: number; output?: number };
  return input === undefined ? null : `$${input} in, $${output ?? 0} out`;
}

/** How a player was set up. */
export function PlayerCard({
  player: { name, kind, settings },
}: {
  player: LeagueReport['players'][number];
}): ReactNode {
  const { price, attempts, promptSha256, params, plans, playForced, ...rest } = settings;
  const values = {
    Kind: KINDS.get(kind) ?? kind,
    ...labelled(rest),
    Parameters: JSON.stringify(params) === '{}' ? null : params,
    'Prompt’s hash': typeof promptSha256 === 'string' ? promptSha256.slice(0, HASH_SHOWN) : null,
    'May plan ahead': plans,
    'Forced moves unasked': playForced,
    'Attempts at a move': attempts,
    'A million tokens': priceText(price),
  };
  return <SettingsCard title={<bdi>{name}</bdi>} values={values} />;
}
