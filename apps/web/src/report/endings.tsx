import type { ReportedMatch } from '@parlor/protocol';
import type { ReactNode } from 'react';
import { GameName } from '../api/games';
import { SettingsCard } from '../league/settings';
import { matchEnding } from '../league/words';
import { figure } from '../ui/format';
import { gameFailed } from '../ui/outcome';

/** For each game, how many of its matches ended in each way, the commonest first. */
export function Endings({ matches }: { matches: readonly ReportedMatch[] }): ReactNode {
  const bySlug = new Map<string, Map<string, number>>();
  for (const match of matches) {
    const { slug, result, voided, withheld } = match;
    const counts = bySlug.get(slug) ?? new Map<string, number>();
    const ending =
      voided && !(result && gameFailed(result))
        ? 'Voided'
        : (matchEnding(match) ?? (withheld ? 'Sealed' : 'Not finished'));
    bySlug.set(slug, counts.set(ending, (counts.get(ending) ?? 0) + 1));
  }
  return (
    <ul className="tiles" aria-label="How the games ended">
      {[...bySlug].map(([slug, counts]) => (
        <SettingsCard
          key={slug}
          title={<GameName slug={slug} />}
          values={Object.fromEntries(
            [...counts].sort(([, a], [, b]) => b - a).map(([name, count]) => [name, figure(count)]),
          )}
        />
      ))}
    </ul>
  );
}
