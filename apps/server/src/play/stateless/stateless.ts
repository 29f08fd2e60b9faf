import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  assistedMoves,
  botsOf,
  EngineFault,
  engineOf,
  type GameEvent,
  type GameModule,
  linesFor,
  moversOf,
  outcomeOf,
  quote,
  ReplayError,
  type Result,
  type Seat,
  withoutAssist,
} from '@parlor/game-kit';
import {
  LIMITS,
  type StatelessRefusal,
  type StatelessStart,
  type StatelessStep,
  type requests,
} from '@parlor/protocol';
import { ApiError, badRequest, unavailable } from '../../platform/http/api-error';
import { HouseBots, MOVES_AT_ONCE } from '../bots/house-bots';
import type { Payer } from '../bots/shares';
import { Games } from '../games/games';
import { requestedSetup } from '../match-state/terms';
import { type StatelessGame, StateTokens } from './state-tokens';

const NO_ACTION = {
  ok: false,
  reason: '`action` is missing. Put an entry of `legalActions` under that name.',
} as const;

/** In a game with no house bot, the caller moves for each seat in turn. */
const callerOf = (game: GameModule, { state, seat = 0 }: StatelessGame): Seat =>
  botsOf(game).length > 0 ? seat : (game.toMove(state) ?? seat);

function legalActions(
  game: GameModule,
  carried: StatelessGame,
  observation: object,
): StatelessStep['legalActions'] {
  const { state, assist = 'legal' } = carried;
  return assistedMoves(
    game,
    state,
    callerOf(game, carried),
    assist,
    observation,
  ) as StatelessStep['legalActions'];
}

const botToMove = (game: GameModule, state: unknown, caller: Seat): Seat | undefined =>
  botsOf(game).length > 0 ? moversOf(game, state).find((seat) => seat !== caller) : undefined;

/** Its detail may quote the deal. */
function withoutDetail(error: unknown): never {
  throw error instanceof EngineFault ? unavailable(error.message) : error;
}

function optionsIn({ options }: requests.InitQuery): unknown {
  try {
    return options ? JSON.parse(options) : undefined;
  } catch {
    throw badRequest(`\`options\` must be a JSON object, such as {"name":1}, not ${quote(options)}.`);
  }
}

/** The score of a game that keeps none. */
function scoreOf({ facts }: GameModule, result: Result | null, seat: Seat, seats = facts.seats): number {
  return result && facts.payoffs ? outcomeOf(result, seat, seats).payoff : Number(result?.winner === seat);
}

/** Games that live in a token. A caller can choose the seed and rewind, so none reaches the ledger. */
@Injectable()
export class Stateless {
  constructor(
    private readonly games: Games,
    private readonly bots: HouseBots,
    private readonly stateTokens: StateTokens,
  ) {}

  init(slug: string, query: requests.InitQuery, payer: Payer): Promise<StatelessStart> {
    return this.start(this.games.inPath(slug), query, payer).catch(withoutDetail);
  }

  act(slug: string, body: requests.ActionBody, payer: Payer): Promise<StatelessStep | StatelessRefusal> {
    return this.step(slug, body, payer).catch(withoutDetail);
  }

  private async start(game: GameModule, query: requests.InitQuery, payer: Payer): Promise<StatelessStart> {
    const { rules, goal, scoring, rulesText, actionGrammar, maxScore } = game.facts;
    const { seat, bot, assist } = query;
    const seed = query.seed === undefined || query.seed === '' ? randomBytes(16).toString('hex') : query.seed;
    const setup = requestedSetup(game, { seats: query.seats, options: optionsIn(query) });
    if (seat !== undefined && seat >= setup.seats)
      throw badRequest(`\`seat\` must be from 0 to ${setup.seats - 1}, not ${seat}.`);
    if (bot !== undefined) this.games.botNamed(game, bot);
    const seats = setup.seats === game.facts.seats ? undefined : setup.seats;
    const state = await engineOf(game).start(seed, setup);
    const started = await this.answer(
      game,
      { rules, seed, seats, seat, bot, assist, moves: 0, state },
      [],
      payer,
    );
    return { ...started, spec: { goal, scoring, rules: rulesText, actionGrammar, maxScore } };
  }

  private async step(
    slug: string,
    body: requests.ActionBody,
    payer: Payer,
  ): Promise<StatelessStep | StatelessRefusal> {
    this.games.inPath(slug);
    const token = body.stateToken ?? body.state;
    if (typeof token !== 'string')
      throw badRequest('`stateToken` is missing. Send the one from the reply before.');
    const carried = this.stateTokens.decrypt(slug, token);
    const game = this.games.find({ slug, rules: carried.rules });
    if (!game)
      throw badRequest(`\`stateToken\` is for rules ${carried.rules}, which this server has not loaded.`);

    const caller = callerOf(game, carried);
    const played =
      body.action === undefined
        ? NO_ACTION
        : await engineOf(game).step(carried.state, caller, withoutAssist(body.action));
    if (played.ok)
      return this.answer(
        game,
        { ...carried, moves: carried.moves + 1, state: played.state },
        [...played.events],
        payer,
      );
    const observation = game.observe(carried.state, caller);
    return { ok: false, reason: played.reason, legalActions: legalActions(game, carried, observation) };
  }

  /** Lets the bot move for every other seat that can, and seals what is left. */
  private async answer(
    game: GameModule,
    carried: StatelessGame,
    events: GameEvent[],
    payer: Payer,
  ): Promise<StatelessStep> {
    const caller = callerOf(game, carried);
    let { state, moves } = carried;
    for (
      let seat = botToMove(game, state, caller);
      seat !== undefined;
      seat = botToMove(game, state, caller)
    ) {
      if (moves - carried.moves === LIMITS.movesPerMatch) {
        throw new ApiError(
          'too-large',
          `The house bot's turn did not end in ${LIMITS.movesPerMatch} moves.`,
          {
            limit: 'movesPerMatch',
          },
        );
      }
      const bot = this.games.botNamed(game, carried.bot);
      const move = await this.bots.choose(
        { game, state, seat, bot, seed: carried.seed, count: moves++ },
        payer,
      );
      if ((moves - carried.moves) % MOVES_AT_ONCE === 0)
        await this.bots.inTurn(payer, () => Promise.resolve());
      const made = await engineOf(game).step(state, seat, move);
      if (!made.ok) throw new ReplayError(`The ${bot.name} bot chose an illegal move.`);
      state = made.state;
      events.push(...made.events);
    }
    const answered = { ...carried, moves, state };
    const token = this.stateTokens.encrypt(game.facts.slug, answered);
    const [result, observation] = [game.result(state), game.observe(state, caller)];
    return {
      ok: true,
      stateToken: token,
      state: token,
      seat: caller,
      observation: observation as StatelessStep['observation'],
      legalActions: legalActions(game, answered, observation),
      events: linesFor(events, caller),
      score: game.score?.(state, caller) ?? scoreOf(game, result, caller, carried.seats),
      gameOver: result !== null,
      result,
    };
  }
}
