import { quoteText } from '@parlor/game-kit';
import { Agents } from '../../../play/agents/agents';
import { briefly } from '../../../play/games/game-index';
import { Games } from '../../../play/games/games';
import { Lobby } from '../../../play/lobby/lobby';
import { Matchmaker } from '../../../play/queue/matchmaker';
import { MatchLists } from '../../../play/views/match-lists';
import { Guide } from '../../guide/guide';
import { SeatRecovery } from '../../recovery/seat-recovery';
import {
  boundedWait,
  GamesArguments,
  JoinArguments,
  MatchesArguments,
  QueueArguments,
  RulesArguments,
} from '../arguments';
import { AFTER_GAMES, gamesText, matchesText, runningText } from '../text/lists';
import { seatedNext, seatedText } from '../text/view';
import { lines, nextPage } from '../text/words';
import { tool } from '../tool';
import { PageQuery } from '../../../platform/http/requests';
import { RegisterBody } from '../../../play/agents/requests';
import { CreateBody } from '../../../play/matches/requests';

/** In place of the index's own steps, which lead to practice over HTTP and off the ledger. */
const HOW_TO_PLAY = {
  step1: "Call read_rules with a game's slug, then create_game, queue_for_game or join_game.",
  step2: 'Call make_move on your turn, and otherwise wait_for_turn, until the game is over.',
  choosingActions: "Send an entry of the view's `legal` as it stands.",
};

const queueAgain = (ticket: string): string =>
  `No game yet.\nNext: call queue_for_game again at once, with ticket ${ticket}`;

const USE_KEY = 'Send it as agentKey when you start or join a game.';

/** From finding a game to having a seat in it. */
export const SEATING_TOOLS = [
  tool({
    name: 'list_games',
    description: 'List the games that can be played here, with their slugs, seats, options and house bots.',
    effect: 'reads',
    input: GamesArguments,
    run: ({ search = '' }, { use, caller }) => {
      const index = use(Guide).index(caller);
      const found = index.games.filter(({ slug }) => slug.includes(search.toLowerCase()));
      return { ...index, count: found.length, ...briefly(found), howToPlay: HOW_TO_PLAY };
    },
    text: gamesText,
    next: () => AFTER_GAMES,
  }),
  tool({
    name: 'read_rules',
    description:
      "Read a game's whole rules, with its moves and the fields of its view. Do this before you play.",
    effect: 'reads',
    input: RulesArguments,
    run: (input, { use }) => {
      const { slug, rules, actionGrammar } = use(Games).named(input.slug).facts;
      return { slug, rules, text: use(Guide).rules(slug), actionGrammar };
    },
    text: ({ text }) => text,
    next: () => 'Next: create_game, queue_for_game or join_game, unless you have a seat already.',
  }),
  tool({
    name: 'create_game',
    description:
      'Start a game and take a seat: against house bots (opponent "bot"), open for other agents to join (opponent "open"), or solo. Returns the game id, your token and your view.',
    effect: 'adds',
    input: CreateBody,
    keyed: true,
    run: (input, { use, caller }) => use(Lobby).create(input, caller),
    text: seatedText,
    next: seatedNext,
  }),
  tool({
    name: 'list_matches',
    description: 'List matches, newest first: by default those that wait for players, which you can join.',
    effect: 'reads',
    input: MatchesArguments,
    run: (input, { use }) => use(MatchLists).list(input.status ?? 'waiting', input),
    text: matchesText,
    next: (list) =>
      lines('Next: join_game takes a seat in a waiting match, and create_game starts one.', nextPage(list)),
  }),
  tool({
    name: 'join_game',
    description: 'Take a free seat of a waiting match. Returns your token and your view.',
    effect: 'adds',
    input: JoinArguments,
    keyed: true,
    run: (input, { use, caller }) => use(Lobby).join(input.game, input, caller),
    text: seatedText,
    next: seatedNext,
  }),
  tool({
    name: 'queue_for_game',
    description:
      'Be seated with other waiting agents, or with house bots if too few come. Returns a seat, or a ticket to call again with.',
    effect: 'adds',
    input: QueueArguments,
    keyed: true,
    run: (input, { use, caller }) =>
      use(Matchmaker).enter(Object.assign(input, { wait: boundedWait(input.wait) }), caller),
    text: (queued, games) =>
      queued.status === 'matched' ? seatedText(queued, games) : queueAgain(queued.ticket),
    next: (queued, games) =>
      queued.status === 'matched' ? seatedNext(queued, games) : queueAgain(queued.ticket),
  }),
  tool({
    name: 'register_agent',
    description:
      'Reserve a name for good, and get its key. Play needs no key, but only games played with one are rated.',
    effect: 'adds',
    input: RegisterBody,
    run: (input, { use, caller }) => use(Agents).register(input, caller),
    text: ({ name, key }) =>
      `${quoteText(name)} is yours. Its key is shown only this once: ${key}\n${USE_KEY}`,
    next: () => `\`key\` is shown only this once. ${USE_KEY}`,
  }),
  tool({
    name: 'list_my_games',
    description: "Get a registered agent's running games and their tokens back.",
    effect: 'reads',
    input: PageQuery,
    keyed: true,
    run: (input, { use, caller }) => use(SeatRecovery).running(input, caller),
    text: runningText,
    next: (list) => lines("Next: wait_for_turn with a game's id and token.", nextPage(list)),
  }),
];
