import { LIBRARIES } from '@parlor/outside';
import { Argument, type Command } from 'commander';
import { jsonOption, whole } from '../options';
import { check } from './check';
import { create } from './create';
import { list } from './list';
import { runTests } from './run-tests';

export function addGame(program: Command): void {
  const game = program
    .command('game')
    .description('write a game of your own, or list the games that there are')
    .addHelpText(
      'after',
      '\ndocs/writing-a-game.md walks through it, and docs/outside-games.md covers Python. A plug-in is trusted code.',
    );

  game
    .command('new')
    .description('write a small working game, with its tests, into ./NAME')
    .argument('<name>', "the game's slug, such as river-crossing")
    .option('--python', 'write it as a Python class instead, into ./NAME.py')
    .addOption(jsonOption())
    .action(create);

  game
    .command('check')
    .description('run the conformance suite, and explain a failure with its seed and moves')
    .argument('<path>', "the game's folder or file, or openspiel:NAME or textarena:ID")
    .option('--playouts <count>', 'how many games to play (200)', whole(1))
    .option('--max-moves <count>', 'where a game is cut off (200)', whole(1))
    .option('--seed <text>', 'play other games than the usual ones')
    .addOption(jsonOption())
    .action(check);

  game
    .command('list')
    .description("list the built-in games and the libraries', with the reason for each that does not work")
    .addArgument(new Argument('[library]', 'only the games of this one').choices(LIBRARIES))
    .addOption(jsonOption())
    .action(list);

  game
    .command('test')
    .description("run a game's own tests with `node --test`, even where Parlor is not installed")
    .argument('<folder>', "the game's folder")
    .action(runTests);
}
