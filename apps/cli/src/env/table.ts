// One place in a batch: episode after episode, with the house bots' moves made for the caller.
import { createHash, randomUUID } from 'node:crypto';
import {
  blankOpening,
  type Bot,
  EngineFault,
  isRecord,
  plural,
  Random,
  type Seat,
  withoutAssist,
} from '@parlor/game-kit';
import { ENGINE_FAULT, type View } from '@parlor/protocol';
import { type ChatMessage, Failure, type StandIn, type StandInTurn } from '@parlor/runner';
import { Episode, type Sight } from './episode';
import type { Terms } from './terms';

/** What the caller is to answer. */
export interface Question extends Sight {
  readonly prompt?: readonly ChatMessage[];
}

/**
 * A reset cannot end an episode, and dealing again would drop that deal's reward. So a seat whose game is over before
 * its first move, as when everyone folds to it, gets this one move.
 */
const PASS = { type: 'pass' };

const isResignation = (action: unknown): boolean =>
  isRecord(action) && action.resign === true && Object.keys(action).length === 1;

export class Table {
  episode!: Episode;
  question!: Question;
  /** The caller's own seat. Null if all are. */
  own: Seat | null = null;
  /** Why the last action was refused. */
  refusal: string | undefined;
  /** Whether the caller has answered for its own seat in this episode. */
  hasActed = false;
  private seed: string = randomUUID();
  private episodes = 0;
  private badAnswers = 0;
  private dice!: Random;
  private standIns = new Map<Seat, StandIn>();

  constructor(
    private readonly terms: Terms,
    readonly place: number,
  ) {}

  get hasEnded(): boolean {
    return this.episode.result !== null && this.hasActed;
  }

  /** Whether the question is for an opponent that the caller moves for. */
  get asksOpponent(): boolean {
    return this.own !== null && this.question.frame.seat !== this.own;
  }

  /** Without a seed, the next deal that follows from the last one given. */
  async reset(seed?: string): Promise<void> {
    const { engine, setup, seat } = this.terms;
    if (seed !== undefined) [this.seed, this.episodes] = [seed, 0];
    const count = this.episodes++;
    const deal = count === 0 ? this.seed : `${this.seed}/${count}`;
    this.own = seat === 'rotate' ? (this.place + count) % setup.seats : seat;
    // A bot that held the deal's own seed could work out the cards.
    this.dice = new Random(createHash('sha256').update(`bots:${deal}`).digest('hex'), 'bots');
    this.hasActed = false;
    this.standIns = new Map();
    const id = `env-${this.place}-${count}`;
    try {
      this.episode = new Episode(this.terms, id, await engine.start(deal, setup));
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      this.episode = new Episode(
        this.terms,
        id,
        blankOpening(deal, setup, { winner: null, reason: ENGINE_FAULT }),
      );
      this.abandon(error);
      return;
    }
    await this.playOn(this.own ?? 0).catch(this.abandon);
  }

  step(action: unknown): Promise<void> {
    this.refusal = undefined;
    return this.act(action).catch(this.abandon);
  }

  private readonly abandon = (error: unknown): void => {
    const isFault = error instanceof EngineFault;
    if (error instanceof Failure || (isFault && error.cause === 'missing')) throw error;
    this.episode.abandon(
      isFault ? `${error.message} ${error.detail}` : String((error as Error).stack ?? error),
    );
    this.showEnd(this.own ?? 0);
  };

  private async act(action: unknown): Promise<void> {
    const { episode, question, terms } = this;
    const { seat } = question.frame;
    this.hasActed ||= !this.asksOpponent;
    if (episode.result) {
      this.showEnd(seat);
      return;
    }
    if (typeof action === 'string') return this.read(seat, action);
    if (isResignation(action)) return this.resign(seat);
    const move = typeof action === 'number' ? question.legal[action] : action;
    if (move === undefined) {
      this.refusal = `There is no move ${String(action)}: \`legal\` has ${plural(question.legal.length, 'move')}, counted from 0.`;
      return;
    }
    const made = await terms.engine.step(episode.state, seat, withoutAssist(move));
    if (!made.ok) {
      this.refusal = made.reason;
      return;
    }
    // As if it had been the reply, for a prompt that recalls earlier moves.
    if (question.prompt && terms.standIns.model.history !== 'move')
      await this.standIn(seat).reply(JSON.stringify({ move: made.move }));
    this.answersInText(seat, false);
    episode.advance(seat, made);
    return this.playOn(seat);
  }

  /** Takes a model's reply as a league would. After its last attempt it resigns if the caller asked for that. */
  private async read(seat: Seat, text: string): Promise<void> {
    const { model, options } = this.terms.standIns;
    const standIn = this.standIn(seat);
    const view = this.viewOf(this.question);
    standIn.settings.playForced = false;
    if (!this.question.prompt) await standIn.ask(view);
    const turn = await this.follow(seat, view, await standIn.reply(text));
    if (!turn) {
      this.answersInText(seat, true);
      return this.playOn(seat);
    }
    this.refusal = turn.refusal;
    const isLast = ++this.badAnswers % model.attempts === 0;
    if (isLast && options.attempts !== undefined) return this.resign(seat);
    const next = isLast ? await standIn.ask(view) : turn;
    if (this.terms.prompts && 'prompt' in next) this.question = { ...this.question, prompt: next.prompt };
  }

  /** Makes the move that a stand-in has come to, or else gives what it is asked next. */
  private async follow(
    seat: Seat,
    view: View,
    turn: StandInTurn,
  ): Promise<Exclude<StandInTurn, { move: object }> | undefined> {
    if (!('move' in turn)) return turn;
    const made = await this.terms.engine.step(this.episode.state, seat, withoutAssist(turn.move));
    if (!made.ok) return this.follow(seat, view, await this.standIn(seat).ask(view, made.reason));
    this.episode.advance(seat, made);
    return undefined;
  }

  private async resign(seat: Seat): Promise<void> {
    const { engine, setup } = this.terms;
    const conceded = await engine.concede(this.episode.state, {
      seat,
      reason: 'resigned',
      seats: setup.seats,
    });
    if (!conceded.ok) throw new Error(`Seat ${seat} could not resign: ${conceded.reason}`);
    this.episode.advance(seat, conceded, conceded);
    return this.playOn(seat);
  }

  /** Makes each move that the caller is not asked for: the bots', those of a plan, and forced ones. */
  private async playOn(lastMover: Seat): Promise<void> {
    const { episode, terms } = this;
    this.badAnswers = 0;
    while (!episode.result) {
      const { movers } = episode;
      const seat = movers.find((mover) => mover !== this.own) ?? movers[0];
      if (seat === undefined) throw new Error('The game has no result, and no seat is to move.');
      const bot =
        this.own === null || seat === this.own ? undefined : terms.bots[seat - Number(seat > this.own)];
      if (bot) {
        await this.moveFor(seat, bot);
        continue;
      }
      const sight = episode.sight(seat);
      this.question = sight;
      const isModel = terms.prompts ? this.own === null || seat === this.own : this.standIns.has(seat);
      if (!isModel) return;
      const view = this.viewOf(sight);
      const turn = await this.follow(seat, view, await this.standIn(seat).ask(view));
      if (!turn) continue;
      if (terms.prompts) this.question = { ...sight, prompt: turn.prompt };
      return;
    }
    this.showEnd(this.own ?? lastMover);
  }

  private async moveFor(seat: Seat, bot: Bot): Promise<void> {
    const { episode, terms } = this;
    const move = await terms.engine.choose(episode.state, seat, bot, this.dice);
    const made = await terms.engine.step(episode.state, seat, move);
    if (!made.ok) throw new Error(`The ${bot.name} bot chose an illegal move: ${made.reason}`);
    episode.advance(seat, made);
  }

  private showEnd(seat: Seat): void {
    const sight = this.episode.sight(seat);
    if (this.hasActed) this.question = sight;
    else {
      const passing = { ...sight, legal: [PASS] };
      const { prompts, standIns } = this.terms;
      this.question = { ...passing, ...(prompts && { prompt: standIns.firstPrompt(this.viewOf(passing)) }) };
    }
  }

  /** A league plays a model's forced moves without asking. One that gives moves as data expects to give them all. */
  private answersInText(seat: Seat, does: boolean): void {
    const standIn = this.standIns.get(seat);
    if (standIn) standIn.settings.playForced = this.terms.standIns.options.playForced ?? does;
  }

  private standIn(seat: Seat): StandIn {
    if (!this.standIns.has(seat)) {
      this.standIns.set(seat, this.terms.standIns.seat());
      this.answersInText(seat, false);
    }
    return this.standIns.get(seat) as StandIn;
  }

  private viewOf({ frame, log, observation, legal }: Sight): View {
    return { ...this.terms.view, ...frame, ...observation, legal, log } as View;
  }
}
