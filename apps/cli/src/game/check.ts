import { describeDiagnostic, loadConfig, optionsFor } from '@parlor/augmentations';
import {
  checkGame,
  type CheckOptions,
  checkOutsideGame,
  explainFailure,
  type GameModule,
  type OutsideReport,
} from '@parlor/game-kit';
import { OutsideGames, resolveSpec } from '@parlor/outside';
import { ASSISTS } from '@parlor/protocol';
import { EXIT } from '@parlor/runner';
import { Games, StartupError } from '@parlor/server';
import { print, Progress } from '../output';

interface Options extends CheckOptions {
  readonly json?: boolean;
}

interface Verdict extends OutsideReport {
  readonly slug: string;
  readonly rules: string;
  readonly ok: boolean;
  readonly augmentationErrors: readonly string[];
}

/** Shown only for a game that has such things. */
const FURTHER_COUNTS = {
  setups: 'choices of seats and options',
  sealedSteps: 'sealed steps reordered',
  openMoves: 'open moves',
  forfeits: 'forfeits',
  scenes: 'scenes',
  endings: 'games of stubborn or random players ended',
} as const;

function augmentationErrors(game: GameModule): string[] {
  const loaded = loadConfig(game.facts.augmentations ?? '{}', optionsFor(game, ASSISTS));
  return loaded.ok ? [] : loaded.errors.map(describeDiagnostic);
}

/** `twin` is an outside game again, in a process of its own. */
async function judge(game: GameModule, twin: GameModule | undefined, options: Options): Promise<Verdict> {
  const { slug, rules } = game.facts;
  const progress = new Progress();
  const onProgress = (done: number): void => progress.show(`${slug}: ${done} playouts checked`);
  const report = twin
    ? await checkOutsideGame(game, twin, { ...options, onProgress })
    : { ...checkGame(game, { ...options, onProgress }), unchecked: [] };
  progress.clear();
  const errors = augmentationErrors(game);
  return { slug, rules, ok: !report.failure && errors.length === 0, ...report, augmentationErrors: errors };
}

function describe({ slug, rules, ok, counts, failure, unchecked, augmentationErrors }: Verdict): string {
  const game = `${slug} (rules ${rules})`;
  if (ok) {
    const { playouts, finished, positions, legalMoves, refusals, redeals } = counts;
    const played = `${playouts} playouts (${finished} to the end), ${positions} positions, ${legalMoves} legal moves, ${refusals} refusals, ${redeals} redeals.`;
    const more = Object.entries(FURTHER_COUNTS).flatMap(([name, words]) => {
      const count = counts[name as keyof typeof FURTHER_COUNTS];
      return count > (name === 'setups' ? 1 : 0) ? [`${count} ${words}`] : [];
    });
    return [
      unchecked.length > 0
        ? `${game} passes what can be checked, and repeats in a second process.`
        : `${game} conforms.`,
      played,
      ...(more.length > 0 ? [`${more.join(', ')}.`] : []),
      ...unchecked.map((what) => `Not checked: ${what}`),
    ].join('\n');
  }
  const faults = augmentationErrors.map((error) => `In facts.augmentations, ${error}`);
  return [
    `${game} does not conform.`,
    ...(failure ? [explainFailure(failure, unchecked.length > 0 ? 'deal from the seed ' : undefined)] : []),
    ...faults,
  ].join('\n\n');
}

/** `parlor game check`: every rules version that the plug-in exports. */
export async function check(path: string, options: Options): Promise<void> {
  const spec = resolveSpec(path);
  const { plugIns } = await Games.load([spec]).catch((error: unknown) => {
    if (options.json && error instanceof StartupError) {
      print(options, { ok: false, error: error.message, games: [] }, String);
    }
    throw error;
  });
  const twins = plugIns.some(({ outside }) => outside) ? await new OutsideGames().load([spec]) : [];
  const games: Verdict[] = [];
  for (const [place, game] of plugIns.entries()) games.push(await judge(game, twins[place], options));
  const ok = games.every((verdict) => verdict.ok);
  print(options, { ok, games }, () => games.map(describe).join('\n\n'));
  if (!ok) process.exitCode = EXIT.failed;
}
