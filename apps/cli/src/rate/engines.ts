// Higher rungs for chess. Engines differ by version, so each setting is rated here, for nothing, before it is a rung.
import { plural } from '@parlor/game-kit';
import type { Checkpoint } from '@parlor/protocol';
import { Z_95 } from '@parlor/ratings';
import type { PlayerEntry } from '../competition/schema';
import type { EngineRung, ScaledGame } from './scales';

/** How many positions it may look at for a move. */
const NODES = [1, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

const entriesFor = (command: string): PlayerEntry[] =>
  NODES.map((nodes) => ({
    name: `engine at ${plural(nodes, 'node')}`,
    player: `uci:${command}`,
    uci: { nodes },
  }));

/** The settings that have proved higher than all before them, and the next to be rated. */
export function engineRungs(
  command: string,
  { houseScale }: ScaledGame,
  rated: readonly Checkpoint[],
): { rungs: EngineRung[]; next: PlayerEntry | undefined } {
  const rungs: EngineRung[] = [];
  for (const entry of entriesFor(command)) {
    const { overall } = rated.find(({ name, ending }) => name === entry.name && ending !== 'failed') ?? {};
    if (!overall) return { rungs, next: entry };
    const [{ rating, low, high }, below] = [overall, rungs.at(-1) ?? houseScale.rungs.at(-1)];
    const error = Math.max((high - low) / (2 * Z_95), below?.error ?? 0);
    if (rating > Number(below?.rating)) rungs.push({ name: entry.name, rating, error, entry });
  }
  return { rungs, next: undefined };
}
