import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type Bot, botNamed, botNameIn, EngineFault, ReplayError, type Seat } from '@parlor/game-kit';
import { Clock } from '../../platform/arena/clock';
import { type ApiError, unavailable } from '../../platform/http/api-error';
import { Log } from '../../platform/observability/log';
import { Metrics } from '../../platform/observability/metrics';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { HouseBots, MOVES_AT_ONCE } from '../bots/house-bots';
import type { Payer } from '../bots/shares';
import { BotsBusy } from '../bots/worker-pool';
import { botId } from '../games/games';
import { Draft } from '../match-state/draft';
import { botToMove, hasOnlyBots, type Match, type Player, seatsToMove } from '../match-state/match';
import { MatchStore } from '../match-store/match-store';

const BUSY_MS = 250;

export function botPlayer(bot: Bot): Player {
  return {
    name: bot.name,
    model: `house/${botId(bot)}`,
    label: null,
    meta: null,
    agent: null,
    bot: botId(bot),
  };
}

function botOf(draft: Draft): Bot {
  const id = botToMove(draft.match)?.bot;
  const bot = botNamed(draft.requireGame(), botNameIn(id ?? ''));
  if (!bot || botId(bot) !== id) throw unavailable(`This server does not have the house bot ${String(id)}.`);
  return bot;
}

const unattended = ({ id, terms }: Match): Payer => ({ unattended: terms.duel ?? id });

const keyOf = ({ id, position }: Match): string => `${id} ${position.version}`;

/** Whether a bot is to move, in a draft that has room. A long turn is several drafts, so that none holds the event loop. */
const goesOn = ({ match, entries }: Draft): boolean => entries.length < MOVES_AT_ONCE && !!botToMove(match);

const noAnswer = (): ApiError =>
  unavailable(
    'Your move is stored, but the house bot has not answered it, and your clock is not running. Wait for your turn, or send the move again with its `version` or Idempotency-Key.',
  );

/** Plays the house bots' seats. No person's move waits for its commit on a costly bot, or fails with a broken one. */
@Injectable()
export class BotMoves {
  private readonly answering = new Map<string, Promise<Match>>();

  constructor(
    private readonly bots: HouseBots,
    private readonly store: MatchStore,
    private readonly clock: Clock,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  /** Adds the bots' opening to a match that is not stored yet, and so has no clock running. */
  async open(draft: Draft, payer?: Payer): Promise<void> {
    if (hasOnlyBots(draft.match)) return;
    while (await this.moveOnce(draft, payer));
  }

  /** Adds the replies that take no time, so that they share the move's commit. The rest is left to `answer`. */
  async replyAtOnce(draft: Draft): Promise<void> {
    try {
      await this.moveQuickly(draft);
    } catch {
      // The move is stored all the same. Then `answer` meets this failure, and reports it.
    }
  }

  /**
   * The match once no bot is to move in it. Any process may ask at any time, since each makes the same choices.
   * If a sealed step asks `waiter` too, its clock is running, so the bots go on in the background.
   */
  async answer(stored: Match, payer: Payer, waiter?: Seat): Promise<Match> {
    let match = stored;
    while (botToMove(match)) {
      // The sweep takes up what is left, so a long game of bots need not hold up a stop.
      if (this.shutdown.begun && match !== stored) throw noAnswer();
      if (waiter !== undefined && seatsToMove(match).includes(waiter)) {
        this.takeUp(match, payer);
        break;
      }
      const key = keyOf(match);
      const turn =
        this.answering.get(key) ?? this.playTurn(match, payer).finally(() => this.answering.delete(key));
      this.answering.set(key, turn);
      match = await turn;
    }
    return match;
  }

  /** Answers in the background, for a turn that no request may be waiting on. */
  takeUp(match: Match, payer = unattended(match)): void {
    if (this.answering.has(keyOf(match))) return;
    // A bot's failure is in the log, and the sweep comes back.
    this.shutdown.waitFor(this.answer(match, payer).catch(() => undefined));
  }

  /** Adds one move if a bot is to make it, and says whether it did. */
  async moveOnce(draft: Draft, payer = unattended(draft.match)): Promise<boolean> {
    const seat = botToMove(draft.match)?.seat;
    if (seat === undefined) return false;
    const { position, secret } = draft.match;
    const bot = botOf(draft);
    const turn = { game: draft.requireGame(), state: position.state, seat, bot, seed: secret };
    try {
      const move = await this.bots.choose({ ...turn, count: position.version }, payer);
      const refusal = await draft.move(seat, move);
      if (!refusal) return true;
      const illegal = `The ${bot.name} bot chose an illegal move.`;
      throw turn.game.outside
        ? new EngineFault('raised', `${illegal} ${refusal.reason}`)
        : new ReplayError(illegal);
    } catch (error) {
      draft.fail(error);
    }
    return true;
  }

  private async moveQuickly(draft: Draft): Promise<void> {
    while (goesOn(draft) && !botOf(draft).costly) await this.moveOnce(draft);
  }

  /** The thinking is done outside the match's queue, so that it holds up no resignation and no sweep. */
  private async playTurn(match: Match, payer: Payer): Promise<Match> {
    const thought = await this.think(match, payer);
    return this.store.change(match.id, (draft) => {
      const { position, revision } = draft.base;
      // A revision may have taken speech out of the state, and then the turn is thought again.
      if (position.version === match.position.version && revision === match.revision) draft.adopt(thought);
    });
  }

  private async think(match: Match, payer: Payer): Promise<Draft> {
    const draft = new Draft(match, this.clock);
    while (goesOn(draft)) {
      try {
        // An engine may be slow, and so never holds the turn that all quick bots share.
        if (botOf(draft).costly || match.game?.outside) await this.moveOnce(draft, payer);
        else await this.bots.inTurn(payer, () => this.moveQuickly(draft));
      } catch (error) {
        if (this.shutdown.begun) throw noAnswer();
        if (!(error instanceof BotsBusy)) {
          this.log.failure('A house bot failed', error, { game: match.id });
          this.metrics.stuckTurns.inc({ slug: match.terms.slug, cause: 'bot' });
          throw noAnswer();
        }
        await sleep(BUSY_MS);
      }
    }
    return draft;
  }
}
