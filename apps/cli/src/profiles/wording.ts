import type { LeagueProfiles } from '@parlor/protocol';
import { counted } from '../output';

/** More than a screenful belongs in the report. */
const MOST_LINES = 12;

type Players = readonly { readonly name: string; readonly bot: string | null }[];

/** The clearest fault of each player but the house bots, or with only two players, where they differ. */
function findings({ profiles = [], comparisons = [] }: Partial<LeagueProfiles>, players: Players): string[] {
  const [only] = comparisons;
  if (only && comparisons.length === 1 && only.differences.length > 0)
    return only.differences.map(({ text }) => text);
  const bots = new Set(players.filter(({ bot }) => bot !== null).map(({ name }) => name));
  const lines = profiles.flatMap(({ name, slug, faults: [first] }) =>
    first === undefined || bots.has(name) ? [] : `${slug}: ${first}`,
  );
  return lines.length > MOST_LINES ? [] : lines;
}

export function profileLines(found: Partial<LeagueProfiles>, players: Players): string[] {
  const left = (found.judging ?? []).reduce((sum, { pending }) => sum + pending, 0);
  const more = `There was no time to judge ${counted(left, 'more game')}. With --judge-deals, the command waits.`;
  return [...findings(found, players), ...(left > 0 ? [more] : [])];
}
