import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isRecord } from '@parlor/game-kit';
import { z } from 'zod';
import { Accounts } from './books';
import { Failure } from './failure';
import { saveJson } from './files';
import { parseJson } from './json';

/** A seat of a game, or a side of a duel or league. */
const Place = z.object({ id: z.string(), token: z.string(), code: z.string().optional() });
export type Place = z.infer<typeof Place>;

const Saved = Accounts.extend({
  nonce: z.string(),
  /** By the key that its player has in the books. */
  places: z.record(z.string(), Place),
  /** What a league was organised from, to tell what has changed. `setup`, `identity` and `outline` are digests. */
  terms: z.record(z.string(), z.unknown()).optional(),
  events: z.array(z.object({ slug: z.string(), setup: z.string(), deals: z.int() })).default([]),
  players: z
    .array(
      z.object({ name: z.string(), identity: z.string(), outline: z.string().optional(), side: z.int() }),
    )
    .default([]),
  /** Who took each place that the league's file keeps, by the place's name. */
  entrants: z.array(z.object({ name: z.string(), side: z.int() })).default([]),
  /** By a program's key: its files' digests, and how often it had failed when it was last started. */
  programs: z
    .record(
      z.string(),
      z.object({
        files: z.record(z.string(), z.string()),
        outages: z.number(),
        mended: z.boolean().optional(),
      }),
    )
    .default({}),
  /** A digest of what was last scheduled. */
  scheduled: z.string().optional(),
});
type Saved = z.infer<typeof Saved>;

export const ORGANISER = 'organiser';
/** A league's players are kept by name, and those of a game or duel by their order. */
export const keyOfName = (name: string): string => `player:${name}`;

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Version 0.1 kept a duel's places in a list, and a league's tokens beside its players. */
function placesIn({ places, league, players }: Record<string, unknown>): unknown {
  if (places !== undefined) return Array.isArray(places) ? Object.fromEntries(places.entries()) : places;
  if (!isRecord(league) || !Array.isArray(players)) return {};
  const id = league.league;
  const withTokens = players.filter(isRecord).filter(({ token }) => token);
  const entered = withTokens.map(({ name, token }) => [keyOfName(String(name)), { id, token }]);
  return Object.fromEntries([[ORGANISER, { ...league, id }], ...entered] as [string, unknown][]);
}

/** What a command needs to go on where it stopped. The arena holds the games, so this is tokens and accounts. */
export class ResumeFile {
  readonly saved: Saved;
  /** A league of version 0.1 has its accounts only in its file of attempts. */
  readonly lacksAccounts: boolean;

  /** `fix` is what to do about a damaged one. */
  constructor(
    private readonly file: string,
    fix: string,
  ) {
    const read = existsSync(file)
      ? parseJson(readFileSync(file, 'utf8'))
      : { nonce: randomUUID(), tallies: {} };
    const data = isRecord(read) && Saved.safeParse({ ...read, places: placesIn(read) }).data;
    if (!data) throw new Failure(`${file} is damaged. ${fix}`);
    this.saved = data;
    this.lacksAccounts = read.tallies === undefined;
  }

  save(changed: Partial<Saved> = {}): void {
    saveJson(this.file, Object.assign(this.saved, changed));
  }

  /** The same for the same request after any kill, so that it takes effect once. */
  once(request: unknown): { idempotencyKey: string } {
    return { idempotencyKey: digestOf([this.saved.nonce, request]) };
  }

  /** The place taken earlier, or a new one. Its key is saved first, so a kill in between takes no second one. */
  async place(key: string, take: (once: { idempotencyKey: string }) => Promise<Place>): Promise<Place> {
    const earlier = this.saved.places[key];
    if (earlier) return earlier;
    this.save();
    const place = await take({ idempotencyKey: `${this.saved.nonce}-${key}` });
    this.save({ places: { ...this.saved.places, [key]: place } });
    return place;
  }
}
