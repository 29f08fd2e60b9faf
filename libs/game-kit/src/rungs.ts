export interface Rung {
  /** A house bot or a slipping form of one, and the version that was measured. */
  readonly name: string;
  readonly version: number;
  readonly rating: number;
  /** The standard error of that, from the anchor. */
  readonly error: number;
  /** In a solo game, its mean score. */
  readonly score?: number;
}

export interface Scale {
  /** The rules version that it was measured on. */
  readonly rules: string;
  /** How the game was played, as in a league's entry for it. */
  readonly seats?: number;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly moves?: number;
  /** The weakest first. */
  readonly rungs: readonly Rung[];
}
