// A league's folder, and what the command keeps there in order to go on. The arena's data holds the games themselves.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, parseJson, saveJson } from '@parlor/runner';
import { z } from 'zod';

const Saved = z.object({
  nonce: z.string(),
  league: z.object({ league: z.string(), token: z.string(), code: z.string().optional() }).optional(),
  /** The file's keys that cannot change. */
  terms: z.record(z.string(), z.unknown()).optional(),
  /** `setup`, `identity` and `outline` are digests. A house bot has no token. */
  events: z.array(z.object({ slug: z.string(), setup: z.string(), deals: z.int() })),
  players: z.array(
    z.object({
      name: z.string(),
      identity: z.string(),
      outline: z.string().optional(),
      side: z.int(),
      token: z.string().optional(),
    }),
  ),
  /** A digest of what was last scheduled, and the ledger's head when the decisions were last written. */
  scheduled: z.string().optional(),
  exported: z.string().optional(),
});
type Saved = z.infer<typeof Saved>;

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

export class LeagueFolder {
  readonly root: string;
  /** All that is not to be passed on. */
  readonly arena: string;
  saved: Saved = { nonce: randomUUID(), events: [], players: [] };
  private readonly file: string;

  constructor(path: string) {
    this.root = resolve(path);
    this.arena = join(this.root, 'arena');
    this.file = join(this.arena, 'league.json');
  }

  path(name: 'games.ndjson' | 'attempts.jsonl' | 'decisions.jsonl'): string {
    return join(this.root, name);
  }

  /** Call it once the arena is open, which keeps a second command out of the folder. */
  load(): void {
    if (!existsSync(this.file)) {
      this.save({});
      return;
    }
    const { data } = Saved.safeParse(parseJson(readFileSync(this.file, 'utf8')));
    if (!data) throw new Failure(`${this.file} is damaged, so this league cannot go on. Give another --out.`);
    this.saved = data;
  }

  save(changed: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changed };
    saveJson(this.file, this.saved);
  }

  /** The same for the same request after any kill, so that it takes effect once. */
  keyFor(request: unknown): { idempotencyKey: string } {
    return { idempotencyKey: digestOf([this.saved.nonce, request]) };
  }
}
