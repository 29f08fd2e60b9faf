// Who judges a command's games, and how many of them.
import { quote } from '@parlor/game-kit';
import { PROFILE_LIMITS } from '@parlor/protocol';
import {
  DEFAULTS,
  type Keyring,
  keyringOf,
  misuse,
  type PlayerOptions,
  splitPlayer,
  UCI_SLUG,
  uciJudge,
  withoutSecrets,
} from '@parlor/runner';
import { readDeals } from '@parlor/server';
import { InvalidArgumentError, Option } from 'commander';

export interface JudgeFlags {
  readonly judge?: string | undefined;
  readonly judgeDeals?: number | undefined;
}

/** By slug, in place of a game's own. */
export type Engines = ReadonlyMap<string, Awaited<ReturnType<typeof uciJudge>>>;

/** How a report is to explain its ranks. */
export interface Explanation extends Pick<JudgeFlags, 'judgeDeals'> {
  readonly engines?: Engines | undefined;
  /** Whether its decisions get their prompts. */
  readonly prompts?: boolean | undefined;
}

/** After play, judging may take this long, or a sixth as long as the command has run. */
const LEAST_WAIT_MS = 20_000;

/** When a command that has played stops judging, on `performance.now()`. It does not, if it was told what to judge. */
export function judgingEnds({ judgeDeals, engines }: Explanation = {}): number {
  const now = performance.now();
  return judgeDeals !== undefined || engines?.size ? Infinity : now + Math.max(LEAST_WAIT_MS, now / 6);
}

export const judgeOption = (): Option =>
  new Option('--judge <uci:command>', 'a UCI engine to judge chess, in place of the built-in judge');

export function judgeDealsOption(): Option {
  const { quickDeals, botDeals } = PROFILE_LIMITS;
  const option = new Option(
    '--judge-deals <n>',
    `how many deals of each player to judge in each game, or all (default: all of a slow player, ${quickDeals} of a quick one and ${botDeals} of a house bot, as time allows)`,
  ).argParser((text: string) => {
    const deals = readDeals(text.trim());
    if (deals === undefined) throw new InvalidArgumentError('Give a whole number, or all.');
    return deals;
  });
  // As for the arena, a blank setting is an unset one.
  return process.env.PARLOR_JUDGE_DEALS?.trim() ? option.env('PARLOR_JUDGE_DEALS') : option;
}

/** Runs `work` with the engine, if one is named. It is greeted first, so that a wrong command costs no game. */
export async function withEngines<Outcome>(
  given: string | Pick<PlayerOptions, 'player' | 'uci' | 'timeout'> | undefined,
  work: (engines: Engines) => Promise<Outcome>,
  { folder, keyring }: { readonly folder?: string; readonly keyring?: Keyring } = {},
): Promise<Outcome> {
  if (given === undefined) return work(new Map());
  const {
    player,
    uci = {},
    timeout = DEFAULTS.timeout.run,
  } = typeof given === 'string' ? { player: given } : given;
  const { kind, detail: command } = splitPlayer(player);
  if (kind !== 'uci' || !command)
    throw misuse(`${quote(player)} is no judge. Give uci:COMMAND, such as uci:stockfish.`);
  const { environment, keyVariables } = keyring ?? keyringOf('.', process.env, []);
  const program = { command, folder, environment: withoutSecrets(environment, keyVariables) };
  const engine = await uciJudge({ ...program, timeoutSeconds: timeout }, uci);
  try {
    return await work(new Map([[UCI_SLUG, engine]]));
  } finally {
    await engine.close();
  }
}
