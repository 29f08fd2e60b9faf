import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  applyInput,
  type GameModule,
  linesFor,
  moversOf,
  outcomeOf,
  quote,
  recordedStep,
  type Result,
  type Seat,
  startOf,
} from '@parlor/game-kit';
import {
  LIMITS,
  type StatelessRefusal,
  type StatelessStart,
  type StatelessStep,
  type requests,
} from '@parlor/protocol';
import { ApiError, badRequest } from '../../platform/http/api-error';
import { HouseBots, MOVES_AT_ONCE } from '../bots/house-bots';
import type { Payer } from '../bots/shares';
import { Games } from '../games/games';
import { requestedSetup } from '../match-state/terms';
import { type StatelessGame, StateTokens } from './state-tokens';

const CALLER = 0;
const NO_ACTION = {
  ok: false,
  reason: '`action` is missing. Put an entry of `legalActions` under that name.',
} as const;

const legalActions = (game: GameModule, state: unknown): StatelessStep['legalActions'] =>
  game.legal(state, CALLER) as StatelessStep['legalActions'];

const botToMove = (game: GameModule, state: unknown): Seat | undefined =>
  moversOf(game, state).find((seat) => seat !== CALLER);

function optionsIn({ options }: requests.InitQuery): unknown {
  try {
    return options ? JSON.parse(options) : undefined;
  } catch {
    throw badRequest(`\`options\` must be a JSON object, such as {"name":1}, not ${quote(options)}.`);
  }
}

/** The score of a game that keeps none. */
function scoreOf({ facts }: GameModule, result: Result | null, seats = facts.seats): number {
  return result && facts.payoffs
    ? outcomeOf(result, CALLER, seats).payoff
    : Number(result?.winner === CALLER);
}

/** Games that live in a token. A caller can choose the seed and rewind, so none reaches the ledger. */
@Injectable()
export class Stateless {
  constructor(
    private readonly games: Games,
    private readonly bots: HouseBots,
    private readonly stateTokens: StateTokens,
  ) {}

  async init(slug: string, query: requests.InitQuery, payer: Payer): Promise<StatelessStart> {
    const game = this.games.inPath(slug);
    const { rules, goal, scoring, rulesText, actionGrammar, maxScore } = game.facts;
    const seed = query.seed === undefined || query.seed === '' ? randomBytes(16).toString('hex') : query.seed;
    const setup = requestedSetup(game, { seats: query.seats, options: optionsIn(query) });
    const seats = setup.seats === game.facts.seats ? undefined : setup.seats;
    const started = await this.answer(
      game,
      { rules, seed, seats, moves: 0, state: startOf(game, seed, setup) },
      [],
      payer,
    );
    return { ...started, spec: { goal, scoring, rules: rulesText, actionGrammar, maxScore } };
  }

  async act(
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

    const played =
      body.action === undefined ? NO_ACTION : applyInput(game, carried.state, CALLER, body.action);
    if (!played.ok)
      return { ok: false, reason: played.reason, legalActions: legalActions(game, carried.state) };
    return this.answer(
      game,
      { ...carried, moves: carried.moves + 1, state: played.state },
      linesFor(played.events, CALLER),
      payer,
    );
  }

  /** Lets the default bot move for every other seat that can, and seals what is left. */
  private async answer(
    game: GameModule,
    carried: StatelessGame,
    events: string[],
    payer: Payer,
  ): Promise<StatelessStep> {
    let { state, moves } = carried;
    for (let seat = botToMove(game, state); seat !== undefined; seat = botToMove(game, state)) {
      if (moves - carried.moves === LIMITS.movesPerMatch) {
        throw new ApiError(
          'too-large',
          `The house bot's turn did not end in ${LIMITS.movesPerMatch} moves.`,
          {
            limit: 'movesPerMatch',
          },
        );
      }
      const bot = this.games.botNamed(game);
      const move = await this.bots.choose(
        { game, state, seat, bot, seed: carried.seed, count: moves++ },
        payer,
      );
      if ((moves - carried.moves) % MOVES_AT_ONCE === 0)
        await this.bots.inTurn(payer, () => Promise.resolve());
      const made = recordedStep(game, state, { seat, move });
      state = made.after;
      events.push(...linesFor(made.allEvents, CALLER));
    }
    const token = this.stateTokens.encrypt(game.facts.slug, { ...carried, moves, state });
    const result = game.result(state);
    return {
      ok: true,
      stateToken: token,
      state: token,
      observation: game.observe(state, CALLER) as StatelessStep['observation'],
      legalActions: legalActions(game, state),
      events,
      score: game.score?.(state, CALLER) ?? scoreOf(game, result, carried.seats),
      gameOver: result !== null,
      result,
    };
  }
}
