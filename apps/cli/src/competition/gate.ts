// --require-lead, over all of a league's games.
import { suggest } from '@parlor/augmentations';
import { quote } from '@parlor/game-kit';
import type { LeadGate } from '@parlor/protocol';
import type { GateSettings } from '@parlor/ratings';
import { EXIT, misuse } from '@parlor/runner';
import type { LeaguePlayer } from './lineup';

export interface GateFlags {
  readonly requireLead?: number;
  readonly against?: string;
  readonly player?: string;
}

const MOST_LEAD = 1000;

export function requiredIn({ requireLead: required, against, player }: GateFlags): number | undefined {
  if (required === undefined) {
    if ((against ?? player) !== undefined)
      throw misuse(`--${against === undefined ? 'player' : 'against'} is for --require-lead.`);
    return undefined;
  }
  if (Math.abs(required) > MOST_LEAD)
    throw misuse(`--require-lead must be from -${MOST_LEAD} to ${MOST_LEAD}.`);
  return required;
}

export function gateIn(flags: GateFlags, players: readonly LeaguePlayer[]): GateSettings | undefined {
  const [required, { against, player }] = [requiredIn(flags), flags];
  if (required === undefined) return undefined;
  const names = players.map(({ name }) => name);
  if (against === undefined)
    throw misuse(
      `Say whom the lead is over, with --against and one of ${names.map((name) => quote(name)).join(', ')}.`,
    );
  const unknown = [against, player].find((name) => name !== undefined && !names.includes(name));
  if (unknown !== undefined)
    throw misuse(`No player is called ${quote(unknown)}. ${suggest(unknown, names)}`);
  if (player === against) throw misuse('--player and --against must name different players.');
  const others = players.filter(({ name }) => name !== against);
  const [only, another] = others.length > 1 ? others.filter(({ kind }) => kind !== 'bot') : others;
  const name = player ?? (another ? undefined : only?.name);
  if (name === undefined) throw misuse('Say whose lead is required, with --player.');
  return { name, opponent: against, required };
}

export const exitCodeOf = ({ outcome }: Pick<LeadGate, 'outcome'>): number =>
  ({ passed: 0, failed: EXIT.failed, undecided: EXIT.undecided })[outcome];
