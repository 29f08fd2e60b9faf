import { Injectable } from '@nestjs/common';
import type { OutsideState } from '@parlor/game-kit';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../platform/arena/clock';
import { isId } from '../../platform/arena/ids';
import { ApiError, unavailable } from '../../platform/http/api-error';
import { Log } from '../../platform/observability/log';
import { Metrics } from '../../platform/observability/metrics';
import { Lines } from '../../platform/scheduling/lines';
import { Draft } from '../match-state/draft';
import { hasEnded, type Match } from '../match-state/match';
import { storedBytes } from '../match-state/match-limits';
import { committedAt } from '../match-state/position';
import { ChangeNotifier } from './change-notifier';
import { EngineTime } from './engine-time';
import { MatchReader } from './match-reader';
import { MatchWriter } from './match-writer';

const MATCHES_CACHED = 10_000;
const BYTES_CACHED = 128 * 1024 * 1024;
const ATTEMPTS = 10;

/** Adds to a draft or throws a refusal. It is run again if the match has moved on, so it does nothing else. */
export type Decide = (draft: Draft) => void | Promise<void>;

export const noSuchMatch = (): ApiError =>
  new ApiError(
    'not-found',
    "No match has that id. Use the `game` that creating or joining gave you, not a game's slug.",
  );

const outsideBytes = ({ position }: Match): number =>
  position.outside ? (position.state as OutsideState).characters : 0;

/** The one way to read or change a match. The database is the only truth, and the cache may be behind it. */
@Injectable()
export class MatchStore {
  private readonly cache = new LRUCache<string, Match>({
    max: MATCHES_CACHED,
    maxSize: BYTES_CACHED,
    // No note is cached, but a game's state may keep every move. The rest has a fixed bound.
    sizeCalculation: (match) => 1 + storedBytes(match, 'moves') + outsideBytes(match),
  });
  private readonly lines = new Lines();
  private readonly resultListeners: ((match: Match) => void)[] = [];

  constructor(
    private readonly matchReader: MatchReader,
    private readonly matchWriter: MatchWriter,
    private readonly changeNotifier: ChangeNotifier,
    private readonly engineTime: EngineTime,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  /** Calls back after this process commits a result. It is only a prompt: a crash can lose it. */
  onResult(listener: (match: Match) => void): void {
    this.resultListeners.push(listener);
  }

  /** The match with all that was committed before this call. */
  async read(id: string): Promise<Match> {
    if (!isId(id)) throw noSuchMatch();
    await this.clock.catchUp();
    if (this.cache.has(id)) {
      const head = await this.matchReader.head(id);
      const cached = this.cache.get(id);
      if (head && cached && cached.position.version >= head.version && cached.revision >= head.revision)
        return cached;
    }
    return this.load(id);
  }

  /** The match as this process last knew it, which may be behind. Never send it without a read or a commit. */
  lastKnown(id: string): Match | undefined {
    return this.cache.get(id);
  }

  /** Reads past the cache, for what is not in the log, such as who has seen the deal. */
  async load(id: string): Promise<Match> {
    const match = isId(id) ? await this.matchReader.load(id) : undefined;
    if (!match) throw noSuchMatch();
    this.remember(match);
    return match;
  }

  async create(empty: Match, decide: Decide): Promise<Match> {
    await this.clock.catchUp();
    const draft = new Draft(empty, this.clock);
    await decide(draft);
    const stored = await this.commit(draft);
    if (!stored) throw unavailable("The new match's id was taken. Send the request again.");
    return stored;
  }

  /** Requests for one match take turns here, which spares the database races that it would only refuse. */
  change(id: string, decide: Decide): Promise<Match> {
    return this.lines.run(id, () => this.attempt(id, decide));
  }

  private async attempt(id: string, decide: Decide): Promise<Match> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const base = this.cache.get(id) ?? (await this.load(id));
      await this.clock.catchUp();
      const draft = new Draft(base, this.clock);
      let refusal: ApiError | undefined;
      try {
        await (base.position.outside ? this.decideOutside(draft, decide) : decide(draft));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        refusal = error;
      }
      if (!refusal && draft.entries.length > 0) {
        const stored = await this.commit(draft);
        if (stored) return stored;
        continue;
      }
      // With no commit to prove that `base` was current, ask.
      const current = await this.read(id);
      if (current.position.version !== base.position.version) continue;
      if (refusal) throw refusal;
      return current;
    }
    throw unavailable('Other requests keep changing this match. Send this one again.');
  }

  private async decideOutside(draft: Draft, decide: Decide): Promise<void> {
    const release = this.engineTime.watch(draft.base);
    try {
      await decide(draft);
    } finally {
      if (await release(draft.entries.length > 0)) this.cache.delete(draft.base.id);
    }
  }

  /** The match as it was stored, or undefined if it had moved on. */
  private async commit(draft: Draft): Promise<Match | undefined> {
    let clock: number | undefined;
    try {
      clock = await this.matchWriter.append(draft);
    } finally {
      // After a lost race or an unknown outcome, only the database knows where the match stands.
      if (clock === undefined) this.cache.delete(draft.match.id);
    }
    if (clock === undefined) return undefined;
    const match = { ...draft.match, position: committedAt(draft.match.position, clock) };

    // An ended match would only crowd out running ones, and is cached again if it is read.
    if (hasEnded(match)) this.cache.delete(match.id);
    else this.remember(match);
    this.changeNotifier.announce(match.id, match.position.version, match);
    this.metrics.moves.inc(draft.entries.filter(({ type }) => type === 'move').length);
    if (draft.fault) {
      const { cause, detail } = draft.fault;
      this.log.write.error(
        { game: match.id, slug: match.terms.slug, cause, detail },
        "A game's engine failed",
      );
    }
    const { result } = match.position;
    if (result) {
      this.metrics.results.inc({ slug: match.terms.slug, reason: result.reason });
      for (const listener of this.resultListeners) listener(match);
    }
    return match;
  }

  private remember(match: Match): void {
    const cached = this.cache.peek(match.id);
    if (!cached || cached.position.version <= match.position.version) this.cache.set(match.id, match);
  }
}
