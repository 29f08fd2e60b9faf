import type { Deed, Facts } from './game';

/** What one seat's match adds to a trait. */
export interface TraitCount {
  readonly count: number;
  readonly of: number;
  readonly byChance?: number;
}

/** By trait, from one seat's deeds. A trait that does not apply to the match is left out. */
export function traitCounts({ style = {} }: Facts, deeds: readonly Deed[]): Record<string, TraitCount> {
  const amount = (id: string): number | undefined => {
    const value = deeds.find((deed) => deed.id === id)?.value;
    return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : undefined;
  };
  return Object.fromEntries(
    Object.entries(style).flatMap(([id, trait]) => {
      const [count, of] = [amount(trait.deed), trait.of === undefined ? 1 : amount(trait.of)];
      const byChance = trait.byChance === undefined ? undefined : amount(trait.byChance);
      return count === undefined || !of
        ? []
        : [[id, { count, of, ...(byChance !== undefined && { byChance }) }]];
    }),
  );
}
