import { EngineFault, type GameModule, isRecord } from '@parlor/game-kit';
import { ENGINE_FAULT, ExportLine, LedgerHead, MatchRecord, RECORD_FORMAT } from '@parlor/protocol';
import { Amendments } from './amendments';
import { EMPTY_HEAD, entryHash, headOf } from './chain';
import { engineFaults } from './engine-faults';
import { rowFaults, seedFaults } from './record-faults';
import { replayFaults } from './replay-faults';
import { misfit } from './shape';

const FAULTS_KEPT = 50;

export interface Fault {
  /** Null for a fault of the export as a whole. */
  readonly line: number | null;
  readonly game: string | null;
  readonly problem: string;
}

/** A head that the export has to reach. If it is `final`, nothing may follow it either. */
export type WantedHead = Pick<LedgerHead, 'hash'> & Partial<LedgerHead> & { readonly final?: boolean };

export interface Verdict {
  readonly ok: boolean;
  readonly games: number;
  readonly replayed: number;
  readonly sealed: number;
  /** Games that were not replayed, by slug and rules version. */
  readonly notLoaded: Readonly<Record<string, number>>;
  /** Outside games that their engine could not replay, by slug and cause. */
  readonly engineFailed: Readonly<Record<string, number>>;
  /** Games that were replayed, but exported without their `deal`. */
  readonly withoutDeal: number;
  readonly voids: number;
  readonly redactions: number;
  /** The entries that one league's export says it leaves out. */
  readonly skipped: number;
  /** Where the chain ends. Null for a lone record, which has none. */
  readonly head: LedgerHead | null;
  /** The entry that has the wanted head's hash. */
  readonly reached: number | null;
  readonly faultCount: number;
  /** The first of them. */
  readonly faults: readonly Fault[];
}

type FindGame = (terms: { slug: string; rules: string }) => GameModule | undefined;

const count = (counts: Map<string, number>, name: string): unknown =>
  counts.set(name, (counts.get(name) ?? 0) + 1);

/** Checks an export a line at a time. Of a game that is in order, it keeps only the id. */
export class Verifier {
  private readonly counts = { games: 0, replayed: 0, sealed: 0, withoutDeal: 0, voids: 0, redactions: 0 };
  private readonly notLoaded = new Map<string, number>();
  private readonly engineFailed = new Map<string, number>();
  /** Of the line being read, if its engine has yet to replay it. */
  private readonly forEngine: [MatchRecord, GameModule][] = [];
  private readonly games = new Set<string>();
  private readonly amendments = new Amendments();
  private readonly faults: Fault[] = [];
  private faultCount = 0;
  private skipped = 0;
  private head = EMPTY_HEAD;
  private reached: number | null;
  private lines = 0;
  /** The first line, if it is a record with no place in a chain. */
  private lone: Omit<Fault, 'problem'> | undefined;

  constructor(
    private readonly findGame: FindGame,
    private readonly wanted?: WantedHead,
  ) {
    this.reached = wanted?.hash === EMPTY_HEAD.hash ? 0 : null;
  }

  /** `line` is the text's place in its file. Only an outside game's line takes any waiting. */
  async read(text: string, line: number): Promise<void> {
    this.lines++;
    let game = /"game"\s*:\s*"([^"]{1,64})"/.exec(text)?.[1] ?? null;
    try {
      const value: unknown = JSON.parse(text);
      if (isRecord(value) && typeof value.game === 'string') game = value.game;
      for (const problem of this.faultsOf(value, line)) this.add({ line, game, problem });
      for (const asked of this.forEngine.splice(0))
        for (const problem of await this.askEngine(...asked)) this.add({ line, game, problem });
    } catch (error) {
      this.add({ line, game, problem: `It cannot be read: ${(error as Error).message}` });
    }
  }

  finish(): Verdict {
    if (this.lone && this.lines > 1) this.add({ ...this.lone, problem: 'It has no place in the chain.' });
    for (const fault of this.amendments.unsettled()) this.add(fault);
    this.checkHead();
    const { counts, faults, faultCount, reached, skipped } = this;
    const head = this.lone && this.lines === 1 ? null : this.head;
    const notLoaded = Object.fromEntries(this.notLoaded);
    const engineFailed = Object.fromEntries(this.engineFailed);
    return {
      ok: faultCount === 0,
      ...counts,
      notLoaded,
      engineFailed,
      skipped,
      head,
      reached,
      faultCount,
      faults,
    };
  }

  private add(fault: Fault): void {
    if (this.faultCount++ < FAULTS_KEPT) this.faults.push(fault);
  }

  private *faultsOf(value: unknown, line: number): Generator<string> {
    if (isRecord(value) && typeof value.format === 'number' && value.format > RECORD_FORMAT) {
      yield `It has format ${value.format}, and this release reads ${RECORD_FORMAT}. Use a newer Parlor.`;
      // Or else the next line would be accused of following a gap.
      this.head = LedgerHead.safeParse(value).data ?? this.head;
      if (this.head.hash === this.wanted?.hash) this.reached = this.head.seq;
      if (typeof value.game === 'string') this.games.add(value.game);
      return;
    }
    const lone = this.lines === 1 && isRecord(value) && !('kind' in value || 'hash' in value);
    // The value itself is used, since parsing would drop fields that the hash must cover.
    const wrong = misfit(lone ? MatchRecord : ExportLine, value);
    if (wrong) {
      yield `It is not a line of an export: ${wrong}`;
    } else if (lone) {
      const record = value as MatchRecord;
      this.lone = { line, game: record.game };
      this.counts.games++;
      yield* [...rowFaults(record), ...this.playFaults(record)];
    } else {
      yield* this.linkFaults(value as ExportLine, line);
      yield* this.entryFaults(value as ExportLine, line);
    }
  }

  /** It goes on from each line as that line stands, so that one change is one fault. */
  private *linkFaults(entry: ExportLine, line: number): Generator<string> {
    const before = this.head;
    this.head = headOf(entry);
    if (entry.hash === this.wanted?.hash) this.reached = entry.seq;
    if (entry.skipped === entry.seq - before.seq - 1) {
      this.skipped += entry.skipped;
    } else if (entry.seq > before.seq + 1) {
      const [from, to] = [before.seq + 1, entry.seq - 1];
      const which = from === to ? `Its entry, ${to}, is` : `Entries ${from} to ${to}, which end with it, are`;
      this.add({ line, game: entry.prevGame, problem: `${which} missing before this line.` });
    } else if (entry.seq <= before.seq) {
      yield `Entry ${entry.seq} comes after entry ${before.seq}: a line was repeated or moved.`;
    } else if (entry.prev !== before.hash || entry.prevGame !== before.game) {
      const problem = `Entry ${entry.seq} follows another entry for this game than the line before it.`;
      this.add({ line, game: entry.prevGame ?? entry.game, problem });
    }
    if (entryHash(entry) !== entry.hash) yield 'It does not match its hash, so it was changed.';
  }

  private *entryFaults(entry: ExportLine, line: number): Generator<string> {
    if (entry.kind !== 'result') {
      this.counts[entry.kind === 'void' ? 'voids' : 'redactions']++;
      if (!this.games.has(entry.game)) yield `This ${entry.kind} is of a game that has no result before it.`;
      this.amendments.settle(entry);
      return;
    }
    if (this.games.has(entry.game)) yield 'This game already has a result.';
    this.games.add(entry.game);
    this.counts.games++;
    yield* this.amendments.expect(entry, line);
    yield* rowFaults(entry);
    if (!entry.sealed) yield* this.playFaults(entry);
    else if (entry.duel === null && entry.daily === null)
      yield 'It is sealed, but shares its deal with no game.';
    else this.counts.sealed++;
  }

  private *playFaults(record: MatchRecord): Generator<string> {
    yield* seedFaults(record);
    const game = this.findGame(record);
    if (record.opening && record.result.reason === ENGINE_FAULT) {
      count(this.engineFailed, `${record.slug}. The game failed in play, and the result is void.`);
      return;
    }
    if (!game) {
      count(this.notLoaded, `${record.slug} under rules ${record.rules}`);
      return;
    }
    if (game.outside) {
      this.forEngine.push([record, game]);
      return;
    }
    if (record.opening) yield 'It holds positions, but is of no outside game.';
    this.counts.replayed++;
    if (game.deal && record.deal === null) this.counts.withoutDeal++;
    yield* replayFaults(record, game);
  }

  private async askEngine(record: MatchRecord, game: GameModule): Promise<string[]> {
    try {
      const faults = await engineFaults(record, game);
      this.counts.replayed++;
      return faults;
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      count(this.engineFailed, `${record.slug}. ${error.message}`);
      return [];
    }
  }

  private checkHead(): void {
    const { wanted, reached, head } = this;
    if (!wanted) return;
    if (this.skipped > 0) {
      // Or else anyone could cut a game out of a ledger, call it skipped, and still reach the head.
      const problem = `The export skips ${this.skipped} of the chain's entries, so no head can vouch for it. Check it against the whole ledger, with --ledger.`;
      this.add({ line: null, game: null, problem });
    } else if (reached === null) {
      const named = wanted.seq === undefined ? 'the head' : `the head, entry ${wanted.seq}`;
      const problem = `The export ends at entry ${head.seq} and does not hold ${named}. Its tail was cut, it is older than the head, or the chain was rewritten.`;
      this.add({ line: null, game: wanted.game ?? null, problem });
    } else if (wanted.final && head.seq > reached) {
      const problem = `The export goes on to entry ${head.seq}, but the arena's ledger ends at ${reached}.`;
      this.add({ line: null, game: head.game, problem });
    }
  }
}
