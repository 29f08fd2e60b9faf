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

/** A budget that other machines draw on too. */
export interface SharedBudget {
  readonly limit: number;
  /** The reserves of their requests in flight. */
  readonly heldElsewhere: number;
  /** Called when what is known of them may have changed. */
  onNews: (() => void) | undefined;
  hold(dollars: number): void;
  /** Resolves once this machine is sure of its seats, and for a paid request once the others can see its reserve. */
  confirm(isPaid: boolean): Promise<void>;
}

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
    private readonly ownLimit = Infinity,
    private readonly shared?: SharedBudget,
  ) {
    if (shared) shared.onNews = () => this.admit();
  }

  /** What a player's requests pass. The books must hear of each one's cost before `send` returns. */
  gate(key: string, payer: Payer): Gate {
    const note = (): void => {
      this.books.setInFlight(key, this.countOf(key), this.books.expected(key, payer.price));
      this.shared?.hold(this.held);
    };
    return async (send) => {
      for (;;) {
        const request = await new Promise<Request>((resolve, refuse) => {
          const asked: Request = { key, payer, go: () => resolve(asked), refuse };
          this.waiting.push(asked);
          this.admit();
        });
        try {
          note();
          if (!this.shared || (await this.isAgreed(request, this.shared))) return await send();
        } finally {
          this.inFlight.delete(request);
          this.admit();
          note();
        }
      }
    };
  }

  private get limit(): number {
    return Math.min(this.ownLimit, this.shared?.limit ?? Infinity);
  }

  private get held(): number {
    return [...this.inFlight].reduce((sum, request) => sum + this.reserveOf(request), 0);
  }

  /** The arena takes reserves in turn, so of two machines that want the same money, the later sees the earlier. */
  private async isAgreed(request: Request, shared: SharedBudget): Promise<boolean> {
    await shared.confirm(this.reserveOf(request) > 0);
    this.inFlight.delete(request);
    const isAgreed = this.judge(request) === 'go';
    this.inFlight.add(request);
    return isAgreed;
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
    const held = this.held + (this.shared?.heldElsewhere ?? 0);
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
