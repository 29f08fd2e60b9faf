// Where each kind of users' text is stored, and how it is taken out.
import { notePath, playerPath } from '@parlor/ledger';
import { REDACTED } from '@parlor/protocol';
import type { Transaction } from '../../platform/database/database';
import { Prisma } from '../../platform/database/generated/client';
import { badRequest } from '../../platform/http/api-error';
import { entriesColumn } from '../../play/match-state/columns';
import { type BarePlay, isStep } from '../ledger/plays';
import { redactWaiting, replaceEntries } from './audit.queries';

const BATCH = 100;

export const SHARED_FIELDS = ['name', 'model', 'label'] as const;
export type SharedField = (typeof SHARED_FIELDS)[number];

/** Some of the places where a text still stands. */
export interface Erasure {
  readonly places: readonly { readonly matchId: string; readonly path: string; readonly text: unknown }[];
  erase(): Promise<unknown>;
}

export type FindErasure = (tx: Transaction) => Promise<Erasure>;

export const textInSeats =
  (field: SharedField, text: string): FindErasure =>
  async (tx) => {
    // Of a house bot's fields, only a name that a league gave it is a user's text.
    const isOwnName = { bot: { startsWith: `${text.replace(/[\\%_]/g, '\\$&')}@` } };
    const holdsText = {
      [field]: text,
      OR: [{ bot: null }, ...(field === 'name' ? [{ NOT: isOwnName }] : [])],
    };
    const some = await tx.seat.findMany({ where: holdsText, select: { matchId: true }, take: BATCH });
    // All seats of a match go together, and make one entry.
    const where = { ...holdsText, matchId: { in: some.map(({ matchId }) => matchId) } };
    const seats = await tx.seat.findMany({ where });
    return {
      places: seats.map(({ matchId, seat }) => ({ matchId, path: playerPath(seat, field), text })),
      erase: () => tx.seat.updateMany({ where, data: { [field]: REDACTED } }),
    };
  };

export const metaOfSeat =
  (matchId: string, seat: number): FindErasure =>
  async (tx) => {
    const found = await tx.seat.findFirst({ where: { matchId, seat } });
    if (!found) throw badRequest(`Nobody sits in seat ${seat} of this match.`);
    return {
      places: found.meta === null ? [] : [{ matchId, path: playerPath(seat, 'meta'), text: found.meta }],
      erase: () => tx.seat.updateMany({ where: { matchId, seat }, data: { meta: Prisma.DbNull } }),
    };
  };

export const noteOfMove =
  (matchId: string, move: number, { rowVersions }: BarePlay): FindErasure =>
  async (tx) => {
    const version = rowVersions[move] ?? 0;
    const row = await tx.logRow.findUnique({ where: { matchId_version: { matchId, version } } });
    const all = entriesColumn.read(row?.entries ?? []);
    const found = all.filter(isStep)[move - rowVersions.indexOf(version)];
    if (found?.type !== 'move' || found.note === undefined) {
      throw badRequest(
        `moves.${move} has no note. \`move\` counts the record's ${rowVersions.length} moves from 0.`,
      );
    }
    const entries = all.map((entry) => (entry === found ? { ...entry, note: REDACTED } : entry));
    return {
      places: found.note === REDACTED ? [] : [{ matchId, path: notePath(move), text: found.note }],
      erase: () => replaceEntries(tx, matchId, version, entries),
    };
  };

/** Takes a text out of all that new matches are made from. Returns how many agents held it. */
export async function eraseAtSource(tx: Transaction, field: SharedField, text: string): Promise<number> {
  await redactWaiting(tx, field, text);
  if (field === 'label') return 0;
  // The name's key stays, so that nobody else can take the name up.
  return (await tx.agent.updateMany({ where: { [field]: text }, data: { [field]: REDACTED } })).count;
}
