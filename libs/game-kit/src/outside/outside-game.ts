import { slipsIn } from '../bots';
import { concede } from '../concede';
import type { Engine, Made, WithEngine } from '../engine';
import { EngineFault } from '../engine-fault';
import { type GameModule, type OutsideDescription, type Refusal, refuse, type Seat } from '../game';
import { keyOf } from '../move-key';
import type { RecordedMove } from '../replay';
import { defaultSetup } from '../setup';
import type { OutsideHost, OutsideStep } from './host';
import { ASK_THE_HOST, outsideRules, rulesOnTape } from './rules';
import { checkedPosition, type OutsideState, stateAfter } from './state';
import { Tables } from './tables';
import { canPlayOn, FAILED_ON_MOVE, type Guesses, isRaised } from './unlisted';

/** A record's step without its time, note and the like, which no hash of a position covers. */
export const bareStep = ({ seat, move, forfeit }: RecordedMove): OutsideStep =>
  forfeit ? { seat, move: null, forfeit } : { seat, move: move as object };

/** A seat that had no move to make would lose on time, for the game's fault. */
function checkPlayable({ facts }: GameModule, { position, steps }: OutsideState): void {
  if (steps.length === 0 && position.result) throw new EngineFault('raised', 'It was over before any move.');
  const stuck = facts.unlistedMoves
    ? undefined
    : position.movers.find((seat) => !position.legal[seat]?.length);
  if (stuck !== undefined)
    throw new EngineFault('raised', `Seat ${stuck} is to move, and has no legal move.`);
}

const isListed = (game: GameModule, state: OutsideState, { seat, move }: OutsideStep): boolean =>
  game.legal(state, seat).map(keyOf).includes(keyOf(move));

function refusalOf(game: GameModule, state: OutsideState, step: OutsideStep, reason: string): Refusal {
  if (game.facts.openMoves || !isListed(game, state, step)) return refuse(reason);
  throw new EngineFault('raised', `It listed ${keyOf(step.move)} as legal, and then refused it: ${reason}`);
}

function engineOver(game: GameModule, tables: Tables, guesses?: Guesses): Engine {
  const make = (before: OutsideState, step: OutsideStep): Promise<Made | Refusal> =>
    tables.use<Made | Refusal>(before, async (table) => {
      const stepped = await table.step(step);
      if (!stepped?.ok)
        return stepped && { answer: refusalOf(game, before, step, stepped.reason), at: before };
      const position = checkedPosition(stepped.position, before.setup.seats);
      const move = step.move && (stepped.move ?? step.move);
      const state = stateAfter(before, { ...step, move }, position);
      checkPlayable(game, state);
      return { answer: { ok: true, move: move ?? {}, state, events: position.events }, at: state };
    });

  /** By position, the seats that have been found to have a move that works. */
  const sound = new WeakMap<OutsideState, readonly Seat[]>();

  async function makeOrRefuse(before: OutsideState, step: OutsideStep): Promise<Made | Refusal> {
    try {
      return await make(before, step);
    } catch (error) {
      if (!isRaised(error) || !game.facts.openMoves || isListed(game, before, step)) throw error;
      const [{ seat }, known] = [step, sound.get(before) ?? []];
      if (!known.includes(seat)) {
        const attempt = async (move: object): Promise<boolean> => (await make(before, { seat, move })).ok;
        if (!(await canPlayOn(before, seat, guesses, attempt))) throw error;
        sound.set(before, [...known, seat]);
      }
      return refuse(FAILED_ON_MOVE);
    }
  }

  return {
    async start(seed, setup = defaultSetup(game.facts)) {
      const state = await tables.start(seed, setup);
      checkPlayable(game, state);
      return state;
    },
    async step(state, seat, input) {
      const parsed = game.parse(input);
      if (!parsed.ok) return parsed;
      if (game.result(state)) return refuse('The game is over.');
      if (!game.movers?.(state).includes(seat)) return refuse('It is not your move.');
      return makeOrRefuse(state as OutsideState, { seat, move: parsed.move });
    },
    async concede(state, concession) {
      if (!game.forfeit || game.result(state)) return concede(game, state, concession);
      const { seat, reason } = concession;
      const made = await make(state as OutsideState, { seat, move: null, forfeit: reason });
      return concede({ ...game, forfeit: () => made }, state, concession);
    },
    async choose(state, seat, bot, random) {
      const [observation, legal] = [game.observe(state, seat), game.legal(state, seat)];
      const move = bot.choose({ seat, observation, legal, random });
      if (move !== ASK_THE_HOST) return move;
      const [at, seed] = [state as OutsideState, String(random.below(2 ** 31))];
      return tables.use(at, async (table) => {
        const answer = await table.choose(slipsIn(bot.name).base, seat, seed);
        return answer && { answer, at };
      });
    },
    async replay(seed, setup, moves) {
      const steps = moves.map(bareStep);
      const { positions, refusal = 'The game did not take it.' } = await tables.replay(seed, setup, steps);
      return rulesOnTape(game, { steps, at: (count) => positions[count] ?? refuse(refusal) });
    },
    confirm: (state) => tables.confirm(state as OutsideState),
  };
}

interface Reading extends Partial<Pick<GameModule, 'parse' | 'moveMeanings' | 'openFields'>> {
  readonly guesses?: Guesses | undefined;
}

const NO_HOST: OutsideHost = { open: () => Promise.reject(new EngineFault('missing')) };

/**
 * A game whose rules run in another process. Without a host its matches can be read, but not played on.
 * `reading` replaces the parts that read a player's input, such as `parse` and `moveMeanings`.
 */
export function outsideGame(
  description: OutsideDescription,
  host = NO_HOST,
  { guesses, ...reading }: Reading = {},
): GameModule {
  const rules = outsideRules(description) as GameModule;
  // The limits on a move hold whatever reads it.
  const parse: GameModule['parse'] = (input) => {
    const parsed = reading.parse?.(input) ?? { ok: true, move: input };
    return parsed.ok ? rules.parse(parsed.move) : parsed;
  };
  const game = { ...rules, ...reading, parse, outside: description };
  const outside: WithEngine = { ...game, engine: engineOver(game, new Tables(host), guesses) };
  return outside;
}
