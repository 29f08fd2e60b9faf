import { isRecord } from '@parlor/game-kit';
import type { View } from '@parlor/protocol';
import { ApiError } from '../../../platform/http/api-error';
import { checked } from '../../../platform/http/fields';
import { Referee } from '../../../play/moves/referee';
import { MatchWatcher } from '../../../play/views/match-watcher';
import { boundedWait, MoveArguments, ResignArguments, WaitArguments } from '../arguments';
import { nextStep, viewText } from '../text/view';
import { type Context, tool } from '../tool';
import { ViewQuery } from '../../../play/matches/requests';

/** Clients repeat calls that time out, and without a version a repeated move could be played twice. */
async function makeMove(input: MoveArguments, { use, caller }: Context): Promise<View> {
  const { game, token, move, version } = input;
  if ((version ?? (isRecord(move) ? move.version : null) ?? null) !== null) {
    return use(Referee).move(game, input, caller);
  }
  const view = await use(MatchWatcher).view(game, checked(ViewQuery, { token }), caller);
  const message = '`version` is missing. Send the version of the view that you chose this move from.';
  throw new ApiError('bad-request', message, { view });
}

export const PLAYING_TOOLS = [
  tool({
    name: 'wait_for_turn',
    description:
      'Get your view of a match, as soon as it is your move or the match is over. If the wait runs out first, call again.',
    effect: 'reads',
    input: WaitArguments,
    run: ({ game, token, after, wait }, { use, caller }) =>
      use(MatchWatcher).view(game, checked(ViewQuery, { token, after, wait: boundedWait(wait) }), caller),
    text: viewText,
    next: nextStep,
  }),
  tool({
    name: 'make_move',
    description:
      "Make one move. Returns your new view, after the house bots' replies. A refused move changes nothing, and a call repeated with the same version plays only once.",
    effect: 'adds',
    input: MoveArguments,
    run: makeMove,
    text: viewText,
    next: nextStep,
  }),
  tool({
    name: 'resign',
    description:
      'Give up a match, which is a loss; a table of three or more may play on. Before it begins, this cancels it if you created it, and otherwise frees your seat. It ends a solo one with its score.',
    effect: 'ends',
    input: ResignArguments,
    run: (input, { use, caller }) => use(Referee).resign(input.game, input, caller),
    text: viewText,
    next: nextStep,
  }),
];
