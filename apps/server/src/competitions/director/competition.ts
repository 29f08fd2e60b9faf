// A duel or a league as plain data.
import type { LeagueView } from '@parlor/protocol';
import type { Prisma, Side } from '../../platform/database/generated/client';
import type { Player } from '../../play/match-state/match';
import type { Meeting, Plan } from '../schedule/plan';
import { type BegunMatch, type BlockState, isRunning, type Players } from '../schedule/progress';
import { playerColumn, type StoredMatch } from './director.queries';

export const ORGANISER = -1;
export const WITH_SIDES = { sides: { orderBy: { side: 'asc' } } } as const;
export type CompetitionRow = Prisma.CompetitionGetPayload<{ include: typeof WITH_SIDES }>;
export type Kind = 'duel' | 'league';

export type CompetitionMatch = StoredMatch & BegunMatch;
export type CompetitionBlock = BlockState<CompetitionMatch>;

export interface Competition {
  readonly row: CompetitionRow;
  readonly plan: Plan;
  /** Without those of a player who has been withdrawn. */
  readonly meetings: readonly Meeting[];
  /** Those that have begun, and the next few. */
  readonly blocks: readonly CompetitionBlock[];
  readonly matches: readonly CompetitionMatch[];
  readonly players: Players;
  /** Those that have forfeited on time and not been heard from since. New matches would only be more forfeits. */
  readonly absent: ReadonlySet<number>;
  /** Why no more matches will start. */
  readonly ending: LeagueView['ending'];
}

/** Whether a sequential test gave this ending. */
export const isEndedByTest = (ending: string | null): ending is 'sprt' | 'repeats' =>
  ending === 'sprt' || ending === 'repeats';

/** By side, without the organiser. */
export const sidesOf = ({ sides }: CompetitionRow): Side[] => sides.filter(({ side }) => side !== ORGANISER);
export const withdrawnIn = ({ sides }: Pick<CompetitionRow, 'sides'>, met: Pick<Meeting, 'sides'>): boolean =>
  sides.some(({ side, withdrawn }) => withdrawn && met.sides.includes(side));
export const playerOf = ({ player }: Side): Player => playerColumn.read(player);

/** By side. A bot may enter twice, and redaction can make two names alike. */
export function playerNames(row: CompetitionRow): string[] {
  const names = new Set<string>();
  for (const { name } of sidesOf(row).map(playerOf)) {
    let unique = name;
    for (let count = 2; names.has(unique); count++) unique = `${name} (${count})`;
    names.add(unique);
  }
  return [...names];
}

/** It only ever rises: a change that lowers one term raises the revision by more. */
export function versionOf({ row, matches }: Competition): number {
  const flags = [row.halt !== null, row.due === null, ...matches.map((match) => !isRunning(match))];
  return row.revision + row.sides.length + matches.length + flags.filter(Boolean).length;
}
