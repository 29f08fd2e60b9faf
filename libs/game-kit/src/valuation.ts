/** What a judge says about itself, as plain data. */
export interface JudgeFacts {
  readonly name: string;
  /** Change it with any change in its values: judgements are cached under it. */
  readonly version: string;
  /** How deeply it looks, as words that follow its name, such as "searches 20,000 positions a move". */
  readonly depth: string;
  /** Of a loss. Plural, such as "big blinds". */
  readonly unit: string;
  /** A loss of at least this is a serious mistake. */
  readonly serious: number;
  /** What a player did, in the past tense, by id: `{ 'hung-piece': 'hung a piece' }`. */
  readonly kinds?: Readonly<Record<string, string>>;
  /** The parts of a match, in order, by id: `{ opening: 'the opening' }`. */
  readonly phases?: Readonly<Record<string, string>>;
  /** It counts only what it can prove, so a loss of 0 does not say that a move was good. */
  readonly partial?: boolean;
  /** How many of the moves that followed it is shown. Only for a game with no secrets and no chance. */
  readonly hindsight?: number;
}

/** What one move cost its player. */
export interface Valuation<Move = object> {
  /** Against the best move, in the judge's unit. Never below 0. */
  readonly loss: number;
  /** Needed with a serious loss or a kind. */
  readonly better?: Move;
  /** One of the judge's `kinds`, if the move was such a mistake. It need not be a serious one. */
  readonly kind?: string;
  /** One of the judge's `phases`. */
  readonly phase?: string;
  /** The mover's own chance of winning after the move, from 0 to 1. */
  readonly chance?: number;
  /** The same after `better`. */
  readonly betterChance?: number;
  /** A sentence for a reader. */
  readonly comment?: string;
}
