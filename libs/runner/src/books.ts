// What each player has used and cost. The accounts are stored apart from the file of attempts, and before it.
import { DUEL_LIMITS, GIVE_UP_CAUSES, type GiveUpCause, type Usage } from '@parlor/protocol';
import { z } from 'zod';
import { AttemptLog } from './attempt-log';
import { type Call, emptyTotals, type PlayerTotals, seatKey } from './player';
import { tokenLimitIn } from './providers/completion';
import { type AttemptEntry, type Recorder, totalsOf } from './runner';
import { type KnownPrice, priced, usageOfTokens } from './usage';

/** Fewer than in prose, since positions are JSON, and an estimate should err high. */
const CHARACTERS_A_TOKEN = 3;
/** For a request of which nothing else is known. */
const USUAL_TOKENS = { input: 2000, output: 1000 };

const Amounts = z.record(z.string(), z.number());

/** By a player's key, unless said otherwise. */
export const Accounts = z.object({
  tallies: z.record(z.string(), Amounts).default({}),
  /** By seat of a running game. */
  badAnswers: Amounts.default({}),
  /** By game: the latest that a player resigned because its attempts ran out, as many as a duel can have. */
  givenUp: z.record(z.string(), z.enum(GIVE_UP_CAUSES)).default({}),
  /** The cost of its dearest request. */
  dearest: Amounts.default({}),
  /** What its requests in flight are expected to cost. Any that a later run finds were cut off by a kill. */
  inFlight: z.record(z.string(), z.array(z.number())).default({}),
  /** In tokens, of any player's. */
  longestPrompt: z.number().optional(),
});
export type Accounts = z.infer<typeof Accounts>;

/** Where accounts outlast the process. The books change `saved` in place, and then call `save`. */
export interface AccountStore {
  readonly saved: Accounts;
  /** What other machines and earlier runs have used, if `saved` is only this run's. */
  readonly elsewhere?: Accounts;
  save(): void;
}

export interface Totals extends PlayerTotals {
  /** Those that were judged, as a move or as a bad answer. */
  answers: number;
  /** Requests that may have been charged for, and gave no count of tokens. */
  estimated: number;
  /** Their part of `cost`. */
  estimatedCost: number;
}

export const isAnswer = ({ outcome }: Call): boolean => outcome === 'finished' || outcome === 'cut-off';

export class Books {
  private log: AttemptLog | undefined;
  /** Such a game goes on if the command stopped before its resignation reached the arena. */
  private readonly givenUpEarlier: Set<string>;

  /** A game's file of attempts is named after the game, so `attemptsFile` is asked only when there is one. */
  constructor(
    private store: AccountStore,
    private readonly attemptsFile: () => string,
  ) {
    const { saved } = store;
    for (const [key, costs] of Object.entries(saved.inFlight))
      for (const cost of costs) this.add(key, { cost, estimated: 1, estimatedCost: cost });
    saved.inFlight = {};
    this.givenUpEarlier = new Set(Object.keys(saved.givenUp));
  }

  get givenUp(): Readonly<Record<string, GiveUpCause>> {
    return this.store.saved.givenUp;
  }

  get spent(): number {
    return this.sum('cost');
  }

  sum(what: keyof Totals): number {
    const tallies = this.all.flatMap(({ tallies }) => Object.values(tallies));
    return tallies.reduce((sum, tally) => sum + (tally[what] ?? 0), 0);
  }

  totals(key: string): Totals {
    const totals = { ...emptyTotals(), answers: 0, estimated: 0, estimatedCost: 0 };
    for (const what of Object.keys(totals) as (keyof Totals)[])
      for (const { tallies } of this.all) totals[what] += tallies[key]?.[what] ?? 0;
    return totals;
  }

  /** Undefined until a request of the player's has shown what it costs. */
  dearest(key: string): number | undefined {
    const known = this.all.flatMap(({ dearest }) => dearest[key] ?? []);
    return known.length > 0 ? Math.max(...known) : undefined;
  }

  /** Keeps the accounts in `store` from here on, and adds what it lacks of the spending so far. */
  moveTo(store: AccountStore): void {
    const { tallies } = this.store.saved;
    this.store = store;
    for (const [key, { cost = 0 }] of Object.entries(tallies)) this.raiseCost(key, cost);
  }

  /** What the player's next request is taken to cost. */
  expected(key: string, price: KnownPrice | undefined): number {
    const usual = usageOfTokens(this.store.saved.longestPrompt ?? USUAL_TOKENS.input, USUAL_TOKENS.output);
    return this.dearest(key) ?? priced(usual, price).cost ?? 0;
  }

  /** Stores how many of a player's requests are out, so that a kill forgets none. */
  setInFlight(key: string, count: number, each: number): void {
    const { inFlight } = this.store.saved;
    const costs = Array<number>(each > 0 ? count : 0).fill(each);
    if (costs.length === (inFlight[key]?.length ?? 0)) return;
    inFlight[key] = costs;
    this.store.save();
  }

  recorder(key: string, price: KnownPrice | undefined): Recorder {
    return {
      badAnswers: (seat) => this.all.reduce((sum, { badAnswers }) => sum + (badAnswers[seat] ?? 0), 0),
      log: (entry) => {
        const estimate = this.count(key, entry, price);
        this.store.save();
        (this.log ??= new AttemptLog(this.attemptsFile())).append({ ...entry, estimate });
      },
    };
  }

  /** Adds an entry to the accounts without storing them, and gives the estimate that it counts at, if any. */
  count(key: string, entry: AttemptEntry, price: KnownPrice | undefined): Usage | undefined {
    const { saved } = this.store;
    this.add(key, totalsOf(entry));
    if (entry.type === 'refusal')
      saved.badAnswers[seatKey(entry)] = (saved.badAnswers[seatKey(entry)] ?? 0) + 1;
    if (this.givenUpEarlier.delete(entry.game)) Reflect.deleteProperty(saved.givenUp, entry.game);
    if (entry.type === 'gave-up') {
      const latest = Object.entries({ ...saved.givenUp, [entry.game]: entry.cause });
      saved.givenUp = Object.fromEntries(latest.slice(-2 * DUEL_LIMITS.pairs));
    }
    if (entry.type !== 'call') return undefined;
    saved.inFlight[key]?.pop();
    const estimate = entry.usage ? undefined : this.estimate(key, entry, price);
    const cost = estimate?.cost ?? 0;
    this.add(key, {
      answers: Number(isAnswer(entry)),
      cost,
      estimated: estimate ? 1 : 0,
      estimatedCost: cost,
    });
    const usage = entry.usage ?? estimate;
    if (usage ?? isAnswer(entry)) saved.dearest[key] = Math.max(saved.dearest[key] ?? 0, usage?.cost ?? 0);
    if (usage && entry.url) saved.longestPrompt = Math.max(saved.longestPrompt ?? 0, usage.inputTokens);
    return estimate;
  }

  /** Takes the word of another record of a player's spending, such as the arena's, where that shows more. */
  raiseCost(key: string, cost: number): void {
    this.add(key, { cost: cost - this.totals(key).cost });
  }

  forgetSeat(seat: string): void {
    Reflect.deleteProperty(this.store.saved.badAnswers, seat);
  }

  private get all(): Accounts[] {
    const { saved, elsewhere } = this.store;
    return elsewhere ? [saved, elsewhere] : [saved];
  }

  /** From the length of what was sent and heard. A model may have gone on after it was last heard. */
  private estimate(key: string, call: Call, price: KnownPrice | undefined): Usage | undefined {
    const { url, request, text = '', reasoning = '', mayBeBilled } = call;
    if (url === undefined || !(mayBeBilled ?? isAnswer(call))) return undefined;
    const tokensIn = (words: string): number => Math.ceil(words.length / CHARACTERS_A_TOKEN);
    const { outputTokens, requests, uncounted } = this.totals(key);
    const usual = Math.ceil(outputTokens / (requests - uncounted)) || USUAL_TOKENS.output;
    // Thinking that is not shown is billed too, and only the user's limit bounds it.
    const unseen = (reasoning === '' && tokenLimitIn(request ?? {})) || 0;
    const output = Math.max(tokensIn(reasoning + text), isAnswer(call) ? 0 : usual, unseen);
    return priced(usageOfTokens(tokensIn(JSON.stringify(request ?? '')), output), price);
  }

  private add(key: string, used: Partial<Totals>): void {
    const tally = (this.store.saved.tallies[key] ??= {});
    for (const [what, amount] of Object.entries(used))
      if (amount > 0) tally[what] = (tally[what] ?? 0) + amount;
  }
}
