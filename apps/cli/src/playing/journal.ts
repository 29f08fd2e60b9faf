import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GIVE_UP_CAUSES, type GiveUpCause } from '@parlor/protocol';
import {
  AttemptLog,
  emptyTotals,
  Failure,
  type Memory,
  memoryIn,
  parseJson,
  type PlayerTotals,
  type Recorder,
  saveJson,
  seatKey,
  totalsOf,
} from '@parlor/runner';
import { z } from 'zod';

/** A seat of a game, or a side of a duel. */
const SavedSeat = z.object({ id: z.string(), token: z.string(), code: z.string().optional() });
export type SavedSeat = z.infer<typeof SavedSeat>;

const Saved = z.object({
  nonce: z.string(),
  places: z.array(SavedSeat),
  tallies: z.record(z.string(), z.record(z.string(), z.number())),
  /** The games that a player resigned because its attempts ran out. */
  givenUp: z.record(z.string(), z.enum(GIVE_UP_CAUSES)).default({}),
  /** By seat of a game. */
  badAnswers: z.record(z.string(), z.int()).default({}),
});

/** What a command needs to go on where it stopped. The arena holds the games, so this is tokens, counts and what players remember. */
export class Journal {
  readonly resumed: boolean;
  private readonly file: string;
  private readonly memories: string;
  private readonly saved: z.infer<typeof Saved> = {
    nonce: randomUUID(),
    places: [],
    tallies: {},
    givenUp: {},
    badAnswers: {},
  };
  private attempts: AttemptLog | undefined;
  /** Such a game goes on if the command stopped before its resignation reached the arena. */
  private readonly givenUpEarlier: Set<string>;

  /** Commands with the same `identity` share a journal. */
  constructor(
    private readonly folder: string,
    identity: unknown,
    fresh: boolean,
  ) {
    const hash = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
    this.file = join(folder, 'unfinished', `${hash}.json`);
    this.memories = join(folder, 'unfinished', hash);
    if (fresh) rmSync(this.memories, { force: true, recursive: true });
    if (!fresh && existsSync(this.file)) {
      const { data } = Saved.safeParse(parseJson(readFileSync(this.file, 'utf8')));
      if (!data) throw new Failure(`${this.file} is damaged. Add --fresh to start again.`);
      this.saved = data;
    }
    this.resumed = this.started;
    this.givenUpEarlier = new Set(Object.keys(this.saved.givenUp));
  }

  get started(): boolean {
    return this.saved.places.length > 0;
  }

  /** Where the attempts of the game or duel are kept, once it has started. */
  get attemptsFile(): string {
    return resolve(this.folder, 'reports', `${encodeURIComponent(this.saved.places[0]?.id ?? '')}.jsonl`);
  }

  get givenUp(): Readonly<Record<string, GiveUpCause>> {
    return this.saved.givenUp;
  }

  /** The place taken earlier, or a new one. Its key is saved first, so a kill in between takes no second one. */
  async place(index: number, take: (idempotencyKey: string) => Promise<SavedSeat>): Promise<SavedSeat> {
    const earlier = this.saved.places[index];
    if (earlier) return earlier;
    saveJson(this.file, this.saved);
    const place = await take(`${this.saved.nonce}-${index}`);
    this.saved.places[index] = place;
    saveJson(this.file, this.saved);
    return place;
  }

  totals(side: number): PlayerTotals {
    return { ...emptyTotals(), ...this.saved.tallies[side] };
  }

  /** Each side's counts are kept here, and all sides' attempts in one log. */
  recorder(side: number): Recorder {
    const { saved } = this;
    return {
      badAnswers: (seat) => saved.badAnswers[seat] ?? 0,
      log: (entry) => {
        const { game, type } = entry;
        (this.attempts ??= new AttemptLog(this.attemptsFile)).append(entry);
        const playsOn = this.givenUpEarlier.delete(game);
        if (playsOn) Reflect.deleteProperty(saved.givenUp, game);
        if (entry.type === 'gave-up') saved.givenUp[game] = entry.cause;
        if (type === 'refusal')
          saved.badAnswers[seatKey(entry)] = (saved.badAnswers[seatKey(entry)] ?? 0) + 1;
        const used = Object.entries(totalsOf(entry)).filter(([, amount]) => amount > 0);
        const totals = (saved.tallies[side] ??= {});
        for (const [what, amount] of used) totals[what] = (totals[what] ?? 0) + amount;
        if (playsOn || used.length > 0) saveJson(this.file, saved);
      },
    };
  }

  get memory(): Memory {
    return memoryIn(this.memories);
  }

  finish(): void {
    rmSync(this.memories, { force: true, recursive: true });
    rmSync(this.file, { force: true });
  }
}
