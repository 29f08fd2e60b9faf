import { canReview, reviewMatch } from '@parlor/ledger';
import { tell } from '@parlor/runner';
import { counted } from '../output';
import { withEngines } from '../profiles/judges';
import { promptsAt } from '../profiles/prompts';
import type { Extras } from '../results/decisions';
import { exportDecisions, type ExportOptions } from '../results/export-decisions';

export interface ExportFlags extends Pick<ExportOptions, 'slug' | 'game'> {
  readonly losses?: boolean;
  readonly judge?: string;
  readonly prompts?: string;
}

export async function runExport(
  source: string,
  { losses, judge, prompts, ...flags }: ExportFlags,
): Promise<void> {
  const promptsOf = prompts === undefined ? undefined : await promptsAt(prompts);
  const problems: string[] = [];
  await withEngines(judge, (engines) => {
    const reviewOf: Extras['reviewOf'] = (record, game) =>
      losses && canReview(game)
        ? reviewMatch(game, record, { judge: engines.get(record.slug) }).catch((error: unknown) => {
            problems.push(`${record.game}: ${(error as Error).message}`);
            return undefined;
          })
        : undefined;
    return exportDecisions(source, { ...flags, reviewOf, promptsOf });
  });
  if (problems.length > 0)
    tell(`${counted(problems.length, 'game')} could not be judged. One is ${problems[0]}`);
}
