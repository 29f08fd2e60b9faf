/** One side of how a player plays: over many matches, the sum of one deed divided by the sum of another. */
export interface Trait {
  /** Lower case, such as "hands entered". */
  readonly label: string;
  /** True counts as 1, and null leaves the match out. */
  readonly deed: string;
  /** The deed that counts the chances to do it, which makes the trait a share. Without it, a mean for each match. */
  readonly of?: string;
  /** The deed that says what `deed` would come to by chance alone. */
  readonly byChance?: string;
  /** Where the trait becomes a fault whoever else plays, with words that follow a name: "calls nearly every bet". */
  readonly fault?: { readonly words: string; readonly above?: number; readonly below?: number };
}
