import { askBot, botsOf } from '../bots';
import type { Bot, GameModule, Seat } from '../game';
import { keyOf } from '../move-key';
import { Random } from '../random';
import { checkJson, show } from './json';
import { tryOpenMove } from './open-moves';
import { checkRepeatable } from './position';
import { Fault } from './report';
import type { Branch, Trial } from './trial';

/** Random play that does not resign, which would end most playouts within a few moves. */
export function wanderer({ resignation }: GameModule): Bot {
  const resigning = keyOf(resignation);
  return {
    name: 'wanderer',
    version: 1,
    choose({ legal, random }) {
      const onward = resignation ? legal.filter((move) => keyOf(move) !== resigning) : legal;
      return random.pick(onward.length > 0 ? onward : legal);
    },
  };
}

/** Who may drive a playout: random play reaches odd positions, and the game's own bots reach late ones. */
export function driversOf(game: GameModule): Bot[] {
  return [wanderer(game), ...(game.bots ?? []).filter((bot) => !bot.costly)];
}

export function chooseBranch(
  trial: Trial,
  bot: Bot,
  state: unknown,
  seat: Seat,
  branches: ReadonlyMap<string, Branch>,
): Branch {
  const move = askBot(trial.game, state, seat, bot, trial.random);
  checkJson(move, `${bot.name}'s move`);
  const branch = branches.get(keyOf(move)) ?? tryOpenMove(trial, state, seat, move);
  if (!branch) throw new Fault('bot', `The bot "${bot.name}" chose ${show(move)}, which is not listed.`);
  return branch;
}

/** Asks every bot, and `winChances`, about one position. This is the costly check. */
export function checkChoosers(
  trial: Trial,
  state: unknown,
  seat: Seat,
  branches: ReadonlyMap<string, Branch>,
): void {
  const { game, seed } = trial;
  const fresh = (): Random => new Random(seed, 'judges');
  for (const bot of botsOf(game)) {
    checkRepeatable(
      state,
      `${bot.name}'s move`,
      (it) => chooseBranch({ ...trial, random: fresh() }, bot, it, seat, branches).move,
    );
  }
  checkRepeatable(state, 'winChances', (it) => {
    const legal = game.legal(it, seat);
    const chances = game.winChances?.({ seat, observation: game.observe(it, seat), legal, random: fresh() });
    if (chances && (chances.length !== legal.length || chances.some((chance) => chance < 0 || chance > 1))) {
      throw new Fault('bot', `winChances gave ${show(chances)} for ${legal.length} legal moves.`);
    }
    return chances;
  });
}
