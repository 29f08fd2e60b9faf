import { isRecord } from '@parlor/game-kit';
import {
  API_NAMES,
  type ApiName,
  APIS,
  DEFAULT_PROMPT,
  DEFAULTS,
  type Player,
  playerOf,
  type FindGame,
  HISTORIES,
  keyringOf,
  keyVariablesOf,
  misuse,
  type ModelOptions,
  MOVE_BY,
  parseJson,
  PlayerOptions,
  PROVIDER_NAMES,
  type ProviderName,
  splitPlayer,
} from '@parlor/runner';
import { type Command, CommanderError, Option } from 'commander';
import { loadGames, whole } from './options';

/** Only the first two have flags of their own. */
export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J'] as const;
export type Letter = (typeof LETTERS)[number];

/** Each may be given for both players, or with -a or -b for one. Its name in camel case is the option's. */
const PER_PLAYER = [
  ['provider', '<name>', "fills in a model's protocol, endpoint and key's variable", PROVIDER_NAMES],
  ['api', '<name>', "a model's protocol (default: chat)", API_NAMES],
  ['base-url', '<url>', 'its endpoint, in place of OPENAI_BASE_URL or the like'],
  ['key-env', '<variable>', 'the variable that holds its key, in place of OPENAI_API_KEY or the like'],
  ['prompt', '<file>', 'a prompt in place of the default one'],
  ['template', '<file>', "the position's message, with {{position}}, {{legal}} and others"],
  ['params', '<json>', 'more fields for each request, such as {"temperature": 0}'],
  ['reasoning', '<effort>', 'how hard it thinks: none, low, high and so on, or a number of tokens'],
  ['move-by', '<way>', 'how it gives its move (default: text)', MOVE_BY],
  ['history', '<span>', 'what it is reminded of (default: move)', HISTORIES],
  ['history-chars', '<n>', `the most characters of history (default: ${DEFAULTS.historyChars})`],
  ['no-system-role', '', 'put the prompt in the first user message'],
  ['no-plans', '', 'ask a model for one move at a time'],
  ['play-forced', '', "play the only legal move without asking (a model's default)"],
  ['no-play-forced', '', 'ask for it all the same'],
  ['uci', '<json>', 'how a chess engine plays, such as {"nodes": 10000, "options": {"Skill Level": 3}}'],
  ['price', '<json>', 'dollars for a million tokens, such as {"input": 3, "output": 15}'],
] as const;

type Switch = 'systemRole' | 'plans' | 'playForced';
type Shared = keyof ModelOptions | 'playForced' | 'price' | 'uci';
type Valued = Exclude<Shared, Switch>;

export interface PlayerFlags
  extends
    Readonly<Partial<Record<Valued | `${Valued | 'name' | 'agentKeyEnv'}${Letter}`, string>>>,
    Readonly<Partial<Record<Switch | `${Switch}${Letter}`, boolean>>> {
  /** With `agentKeyEnv`, for a command that takes one player. */
  readonly name?: string;
  readonly agentKeyEnv?: string;
  readonly attempts: number;
  readonly retries: number;
  readonly timeout?: number;
  readonly game?: readonly string[];
  readonly url?: string;
}

const PLAYERS_HELP = `
Players:
  bot, bot:NAME    a house bot, such as bot:random
  human            you, at this terminal
  run:COMMAND      a program that reads and writes JSON lines, such as 'run:python3 program.py'
  uci:COMMAND      a chess engine, such as uci:stockfish. See docs/chess.md.
  model:NAME       a model behind an endpoint. See docs/models.md.
`;
const PAIR_HELP = `
Add -a or -b to an option from --provider to --price to set it for one player, as in --prompt-b terse.txt.`;
const PROGRAM_HELP = `
A program is sent {"view": ..., "refusal": ...} on one line, and answers {"move": ...} on one line. See docs/cli.md.`;

export function addPlayerFlags(command: Command, { alone = false } = {}): Command {
  command.optionsGroup('Options for players:');
  for (const [flag, value, about, choices] of PER_PLAYER) {
    for (const letter of ['', '-a', '-b']) {
      const option = new Option(`--${flag}${letter} ${value}`.trim(), about).hideHelp(letter !== '');
      command.addOption(choices ? option.choices(choices) : option);
    }
  }
  const { attempts, retries, timeout } = DEFAULTS;
  command
    .option('--print-prompt', 'print the default prompt, and exit')
    .on('option:print-prompt', () => {
      process.stdout.write(DEFAULT_PROMPT);
      throw new CommanderError(0, 'parlor.printPrompt', '');
    })
    .option(
      '--attempts <n>',
      'answers for one move before a model or program resigns',
      whole(1, 100),
      attempts,
    )
    .option('--retries <n>', 'repeats of a request that an endpoint failed', whole(0, 1000), retries)
    .option(
      '--timeout <seconds>',
      `for a program's answer (${timeout.run}), or of a model's silence (${timeout.model})`,
      whole(1, 86_400),
    );
  if (alone)
    return command
      .option('--name <name>', "the player's name on the ledger")
      .option('--agent-key-env <variable>', 'its key at the arena, in place of PARLOR_AGENT_KEY')
      .addHelpText('after', PLAYERS_HELP + PROGRAM_HELP);
  return command
    .option('--name-a <name>', "the first player's name on the ledger")
    .option('--name-b <name>', "the second player's")
    .option('--agent-key-env-a <variable>', "the first player's key at --url, in place of PARLOR_AGENT_KEY")
    .option('--agent-key-env-b <variable>', "the second player's")
    .addHelpText('after', PLAYERS_HELP + PAIR_HELP + PROGRAM_HELP);
}

/** Every variable that a flag names as a key's, whether or not a player uses it. */
export const keyVariablesIn = (flags: PlayerFlags): (string | undefined)[] => [
  flags.keyEnv,
  flags.agentKeyEnv,
  ...LETTERS.flatMap((letter) => [flags[`keyEnv${letter}`], flags[`agentKeyEnv${letter}`]]),
];

const numeric = (text: string | undefined): unknown => (text && /^\d+$/.test(text) ? Number(text) : text);

function objectIn(flag: string, text: string | undefined, example: string): object | undefined {
  if (text === undefined) return undefined;
  const value = parseJson(text);
  if (isRecord(value)) return value;
  throw misuse(`${flag} must be a JSON object, such as '${example}'.`);
}

const ifSet = (environment: NodeJS.ProcessEnv, name: string): string | undefined =>
  environment[name]?.trim() ? name : undefined;

/** The shared address and key are those of the shared API, so a player with an API of its own takes neither. */
function endpointFrom(letter: Letter, flags: PlayerFlags, environment: NodeJS.ProcessEnv): ModelOptions {
  const [ownApi, ownUrl, ownKey] = [
    flags[`api${letter}`],
    flags[`baseUrl${letter}`],
    flags[`keyEnv${letter}`],
  ];
  const provider = flags[`provider${letter}`] ?? (ownUrl === undefined ? flags.provider : undefined);
  if ((provider ?? flags.provider) !== undefined) {
    // Nor does one that leaves the shared provider, for another or for an address of its own.
    const { api, baseUrl, keyEnv }: Partial<PlayerFlags> = provider === flags.provider ? flags : {};
    return {
      provider: provider as ProviderName | undefined,
      api: (ownApi ?? api) as ApiName | undefined,
      baseUrl: ownUrl ?? baseUrl,
      keyEnv: ownKey ?? keyEnv,
    };
  }
  const api = (ownApi ?? flags.api ?? 'chat') as ApiName;
  const shared: Partial<PlayerFlags> = api === (flags.api ?? 'chat') ? flags : {};
  const baseUrl = ownUrl ?? shared.baseUrl;
  const isUsual = baseUrl === (shared.baseUrl ?? environment[APIS[api].addressEnv]);
  const usual = isUsual ? ifSet(environment, APIS[api].keyEnv) : undefined;
  return { api, baseUrl, keyEnv: ownKey ?? shared.keyEnv ?? usual };
}

/** One player's options, from its own flags and from the shared ones that are for its kind. */
export function optionsFrom(
  player: string,
  letter: Letter,
  flags: PlayerFlags,
  environment: NodeJS.ProcessEnv,
): PlayerOptions {
  const { kind } = splitPlayer(player);
  const shared: Partial<PlayerFlags> = kind === 'model' ? flags : {};
  const given = (flag: Valued): string | undefined => flags[`${flag}${letter}`] ?? shared[flag];
  const usualAgentKey = letter === 'A' && kind !== 'bot' ? ifSet(environment, 'PARLOR_AGENT_KEY') : undefined;
  const { data, error } = PlayerOptions.safeParse({
    player,
    name: flags[`name${letter}`] ?? flags.name,
    agentKeyEnv: flags.url
      ? (flags[`agentKeyEnv${letter}`] ?? flags.agentKeyEnv ?? usualAgentKey)
      : undefined,
    attempts: flags.attempts,
    retries: flags.retries,
    timeout: flags.timeout,
    playForced: flags[`playForced${letter}`] ?? (kind === 'bot' ? undefined : flags.playForced),
    price: objectIn('--price', flags[`price${letter}`] ?? flags.price, '{"input": 3, "output": 15}'),
    ...(kind === 'model'
      ? endpointFrom(letter, flags, environment)
      : {
          provider: given('provider'),
          api: given('api'),
          baseUrl: given('baseUrl'),
          keyEnv: given('keyEnv'),
        }),
    uci: objectIn(
      '--uci',
      flags[`uci${letter}`] ?? (kind === 'uci' ? flags.uci : undefined),
      '{"nodes": 10000}',
    ),
    prompt: given('prompt'),
    template: given('template'),
    params: objectIn('--params', given('params'), '{"temperature": 0}'),
    reasoning: numeric(given('reasoning')),
    moveBy: given('moveBy'),
    history: given('history'),
    historyChars: numeric(given('historyChars')),
    // Commander makes these true when they are left out.
    systemRole: [flags[`systemRole${letter}`], shared.systemRole].includes(false) ? false : undefined,
    plans: [flags[`plans${letter}`], shared.plans].includes(false) ? false : undefined,
  });
  if (data) return data;
  const [{ path, message }] = error.issues as [(typeof error.issues)[number]];
  const flag = String(path[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw misuse(`--${[flag, ...path.slice(1).map(String)].join(', ')}: ${message}.`);
}

/** Reads the players from the command line, and finds what is wrong with them before anything starts. */
export function playersOf(
  specs: readonly string[],
  flags: PlayerFlags,
  inherited: NodeJS.ProcessEnv,
  folder = '.',
): Player[] {
  if (specs.length > LETTERS.length) throw misuse(`No game has more than ${LETTERS.length} seats.`);
  const { environment, keyVariables: known } = keyringOf(folder, inherited, keyVariablesIn(flags));
  const given = LETTERS.slice(0, specs.length).map((letter, index) => ({
    letter,
    options: optionsFrom(specs[index] ?? '', letter, flags, environment),
  }));
  const keyVariables = [...known, ...keyVariablesOf(given.map(({ options }) => options))];
  const findGame: FindGame = async (which) => (await loadGames(flags.game)).find(which);
  const around = { environment, keyVariables, findGame };
  const players = given.map(({ letter, options }) =>
    playerOf({ ...options, name: undefined }, around, letter, `--key-env-${letter.toLowerCase()}`),
  );
  if (players.filter(({ kind }) => kind === 'human').length > 1)
    throw misuse("Two people at one terminal would see each other's hands. Use --url, and a terminal each.");
  return players.map((player, index) => {
    const { introduction } = player;
    const alike = players.some((other) => other !== player && other.introduction.name === introduction.name);
    const usual = alike ? `${introduction.name} (${LETTERS[index] ?? ''})` : introduction.name;
    return { ...player, introduction: { ...introduction, name: given[index]?.options.name ?? usual } };
  });
}
