import { misuse } from '@parlor/runner';
import { type Command, Option } from 'commander';
import { whole } from '../options';
import { addContestFlags, holdContest } from '../playing/contest';
import { type PlayFlags, playGame, SOLO_MOVES } from './play';

const EXAMPLES = `
Examples:
  parlor play
  parlor play 'run:python3 program.py' bot:search
  parlor play human bot:careful --slug holdem --seats 6 --option hands=5
  parlor play model:ONE model:TWO model:THREE --slug werewolf
  parlor play model:NAME --url http://127.0.0.1:3000 --queue`;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one game: yourself, or with a bot, a program or a model')
    .argument('[a]', 'the player', 'human')
    .argument('[b]', "the opponent (default: the game's first bot)")
    .argument('[others...]', 'more players, at a table. House bots fill the seats that are left.')
    .option(
      '--seats <n>',
      "how many the table has (default: the game's own, or one for each player)",
      whole(1, 10),
    )
    .addOption(new Option('--queue', 'meet whoever is in the queue at --url').conflicts(['invite', 'join']))
    .addOption(new Option('--invite', 'wait at --url for a guest, who is given a code').conflicts('join'))
    .option('--join <game>', 'take the free seat of a game at --url')
    .option('--code <code>', "that game's invitation code")
    .option(
      '--max-moves <n>',
      `end the game after this many: as a draw, or a solo game with its score (${SOLO_MOVES})`,
      whole(1),
    );
  addContestFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (a: string, b: string | undefined, others: string[], flags: PlayFlags) => {
      const { queue, invite, join, seats } = flags;
      if ((queue || invite || join !== undefined) && (b !== undefined || flags.url === undefined)) {
        throw misuse('--queue, --invite and --join find an opponent at an arena. Give --url and one player.');
      }
      if (flags.code !== undefined && join === undefined)
        throw misuse("--code is an invitation's code. Give its game with --join.");
      const specs = b === undefined ? [a] : [a, b, ...others];
      if (seats !== undefined && seats < specs.length)
        throw misuse(`--seats is ${seats}, and you gave ${specs.length} players.`);
      if (join !== undefined && (seats ?? flags.option) !== undefined)
        throw misuse('A game that you join has its seats and options already.');
      await holdContest(specs, flags, { command: 'play', queue, invite, join, seats }, (contest) =>
        playGame(contest, flags, specs),
      );
    });
}
