// Lets a request go only if the budget covers it, with a reserve held for each one that is in flight.
import type { Books } from './books';
import { EXIT, Failure } from './failure';
import type { Gate, Player } from './player';
import { priced, usageOfTokens } from './usage';

/** Reserved for a reply whose length the user has not limited. */
const REPLY_TOKENS = 16_000;
/** Sums of dollars are not exact. */
const ROUNDING = 1e-9;

export const money = (cost: number): string => `$${cost.toFixed(cost < 1 ? 4 : 2)}`;

export class BudgetSpent extends Failure {
  constructor(spent: number, limit: number) {
    super(
      `${money(spent)} of the budget of ${money(limit)} is spent, which leaves too little for another request.`,
      EXIT.resumable,
    );
  }
}

type Payer = Pick<Player, 'price' | 'replyTokens'>;

const replyCost = (price: Payer['price'], tokens: number): number =>
  priced(usageOfTokens(0, tokens), price).cost ?? 0;

interface Request {
  readonly key: string;
  readonly payer: Payer;
  readonly go: () => void;
  readonly refuse: (error: BudgetSpent) => void;
}

export class Budget {
  private waiting: Request[] = [];
  private readonly inFlight = new Set<Request>();

  constructor(
    private readonly books: Books,
    private readonly limit = Infinity,
  ) {}

  /** What a player's requests pass. The books must hear of each one's cost before `send` returns. */
  gate(key: string, payer: Payer): Gate {
    return async (send) => {
      const request = await new Promise<Request>((resolve, refuse) => {
        const asked: Request = { key, payer, go: () => resolve(asked), refuse };
        this.waiting.push(asked);
        this.admit();
      });
      const note = (): void =>
        this.books.setInFlight(key, this.countOf(key), this.books.expected(key, payer.price));
      try {
        note();
        return await send();
      } finally {
        this.inFlight.delete(request);
        this.admit();
        note();
      }
    };
  }

  private countOf(key: string): number {
    return [...this.inFlight].filter((request) => request.key === key).length;
  }

  /** What the request is expected to cost, and a whole reply of the greatest length on top. */
  private reserveOf({ key, payer: { price, replyTokens = REPLY_TOKENS } }: Request): number {
    return this.books.expected(key, price) + replyCost(price, replyTokens);
  }

  private judge(request: Request): 'go' | 'learn' | 'wait' | 'refuse' {
    if (this.limit === Infinity) return 'go';
    const { key, payer } = request;
    const [dearest, reserve] = [this.books.dearest(key), this.reserveOf(request)];
    if (reserve === 0 && (payer.price ?? dearest !== undefined)) return 'go';
    // Its first request goes alone, to show what one costs.
    if (dearest === undefined && this.countOf(key) > 0) return 'learn';
    const left = this.limit - this.books.spent;
    const held = [...this.inFlight].reduce((sum, other) => sum + this.reserveOf(other), 0);
    if (held + reserve <= left + ROUNDING) return 'go';
    if (held > 0) return 'wait';
    // The last of the money goes a request at a time. Only a limit on the reply says for sure what it needs.
    const needed = (dearest ?? 0) + replyCost(payer.price, payer.replyTokens ?? 0);
    return left > ROUNDING && needed <= left + ROUNDING ? 'go' : 'refuse';
  }

  /** In order, so that cheap players cannot keep a dear one waiting for good. */
  private admit(): void {
    let isHeldUp = false;
    this.waiting = this.waiting.filter((request) => {
      const verdict = isHeldUp && this.reserveOf(request) > 0 ? 'wait' : this.judge(request);
      isHeldUp ||= verdict === 'wait';
      if (verdict === 'refuse') request.refuse(new BudgetSpent(this.books.spent, this.limit));
      if (verdict === 'go') {
        this.inFlight.add(request);
        request.go();
      }
      return verdict === 'wait' || verdict === 'learn';
    });
  }
}
