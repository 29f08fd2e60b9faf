import { quote } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { misuse } from './failure';
import { APIS } from './providers/apis';
import { reachOf } from './providers/presets';
import { botPlayer, type FindGame } from './bot';
import { humanPlayer } from './human';
import { keyIn, withoutSecrets } from './keys';
import { modelPlayer } from './models/model-player';
import { modelSettings } from './models/model-settings';
import { DEFAULTS, ModelOptions, type PlayerOptions, splitPlayer } from './options';
import type { BarePlayer, Player } from './player';
import { programPlayer } from './programs/program';
import { tokenLimitIn } from './providers/completion';
import { uciPlayer } from './programs/uci';

/** Leaves room to tell two of one name apart. */
const NAME_LENGTH = LIMITS.nameLength - ' (A)'.length;

/** What all the players of a contest share. */
export interface PlayerEnvironment {
  readonly environment: NodeJS.ProcessEnv;
  /** The variables that hold any player's keys, which no program is given. */
  readonly keyVariables: readonly (string | undefined)[];
  readonly findGame?: FindGame;
  /** Where programs and engines run, if not here. */
  readonly folder?: string;
}

const shorten = (text: string, length: number): string => Array.from(text).slice(0, length).join('');

/** The variables that these players' keys may be read from. */
export const keyVariablesOf = (players: readonly PlayerOptions[]): (string | undefined)[] =>
  players.flatMap((player) => [
    player.api && APIS[player.api].keyEnv,
    reachOf(player, {}).keyEnv,
    player.keyEnv,
    player.agentKeyEnv,
  ]);

function barePlayerOf(
  options: PlayerOptions,
  { environment, keyVariables, findGame, folder }: PlayerEnvironment,
  keyFlag: string,
): BarePlayer {
  const { kind, detail } = splitPlayer(options.player);
  if (kind === 'model' && detail)
    return modelPlayer(modelSettings(detail, options, environment, keyFlag), findGame);
  if (kind === 'bot') return botPlayer(detail, findGame);
  if (kind === 'human' && !detail) return humanPlayer();
  if ((kind === 'run' || kind === 'uci') && detail) {
    const program = {
      command: detail,
      folder,
      environment: withoutSecrets(environment, keyVariables),
      timeoutSeconds: options.timeout ?? DEFAULTS.timeout.run,
    };
    return kind === 'run' ? programPlayer(program) : uciPlayer(program, options.uci ?? {});
  }
  throw misuse(
    `${quote(options.player)} is no player. Give bot:NAME, human, run:COMMAND, uci:COMMAND or model:NAME.`,
  );
}

/**
 * One player, checked before anything starts. For the errors, `place` is what the user calls it, and `keyFlag`
 * is where they name its endpoint's key.
 */
export function playerOf(
  options: PlayerOptions & { readonly concurrency?: number },
  around: PlayerEnvironment,
  place: string,
  keyFlag = 'keyEnv',
): Player {
  const player = barePlayerOf(options, around, keyFlag);
  if (player.kind !== 'model' && ModelOptions.keyof().options.some((option) => options[option] !== undefined))
    throw misuse(
      `An option for a model was given to player ${place}, ${quote(options.player)}, which is none.`,
    );
  if (player.kind !== 'uci' && options.uci)
    throw misuse(`UCI settings were given to player ${place}, ${quote(options.player)}, which is no engine.`);
  const { name, label, meta } = player.introduction;
  const isModel = player.kind === 'model';
  const playForced = options.playForced ?? isModel;
  const formerly = (): Player['formerly'] => {
    const asked = { plans: false, playForced: options.playForced ?? false };
    const earlier = playerOf({ ...options, ...asked }, around, place, keyFlag);
    return { ...asked, prepare: earlier.prepare.bind(earlier), meta: earlier.introduction.meta };
  };
  return {
    ...player,
    introduction: {
      ...player.introduction,
      name: options.name ?? shorten(name, NAME_LENGTH),
      ...(label && { label: shorten(label, LIMITS.labelLength) }),
      ...(playForced && { meta: { ...meta, playForced } }),
    },
    agentKey: keyIn(around.environment, '--agent-key-env', options.agentKeyEnv),
    attempts: player.kind === 'human' ? Infinity : (options.attempts ?? DEFAULTS.attempts),
    playForced,
    plans: options.plans ?? isModel,
    ...(isModel && options.plans === undefined && { formerly: formerly() }),
    price: options.price && { ...options.price, source: 'given' },
    replyTokens: tokenLimitIn(options.params ?? {}),
    concurrency: options.concurrency,
  };
}

/** A run that release 0.1 began goes on with its models asked as they were, and under the same identities. */
export function asFormerly<Given extends Player>(player: Given): Given {
  if (!player.formerly) return player;
  const { meta, ...asked } = player.formerly;
  return { ...player, ...asked, introduction: { ...player.introduction, meta } };
}
