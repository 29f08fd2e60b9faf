import type { View } from '@parlor/client';
import { endpointFault, PlayerFailure } from '../failure';
import { parseJson } from '../json';
import { type Answer, type Call, type GameContext, type MoveChooser, type Planned, seatKey } from '../player';
import { APIS } from '../providers/apis';
import { tokenLimitIn } from '../providers/completion';
import type { Endpoint, ModelReply } from '../providers/endpoint';
import { readReply } from '../replies/read';
import type { MoveNotation } from '../replies/written';
import { type Exchange, messagesOf, recalled, type Said } from './conversation';
import type { Format } from './format';
import type { Model } from './model';
import { Plan } from './plan';
import { positionMessage, refusalMessage, systemMessage } from './prompt';
import { saidIn } from './said';

/** A server may count a few tokens fewer than the limit at which it stopped. */
const NEAR_LIMIT = 0.9;

export class ModelChooser implements MoveChooser {
  private exchanges: Exchange[] | undefined;
  private readonly plan: Plan;
  /** For the current view: all replies, and those that were cut off at a limit of the server's. */
  private replies = 0;
  private cutByServer = 0;

  constructor(
    private readonly model: Model,
    private readonly endpoint: Pick<Endpoint, 'complete'>,
    private readonly format: (view: View) => Format,
    private readonly notation: MoveNotation,
    private readonly context: GameContext,
  ) {
    this.plan = new Plan(context.memory, notation);
  }

  async answer(
    view: View,
    refusal: string | undefined,
    signal: AbortSignal,
    report: (call: Call) => void,
  ): Promise<Answer> {
    const { prompt: text, moveBy } = this.model;
    this.plan.end(view);
    if (refusal === undefined) this.begin(view);
    const asked = refusal === undefined ? this.position(view) : refusalMessage(refusal, this.model);
    const prompt = messagesOf(
      systemMessage(text, this.context.rules),
      this.exchanges ?? [],
      asked,
      this.model,
    );
    const completion = await this.endpoint.complete({ ...this.format(view), prompt }, signal, report);
    this.replies++;
    this.remember(view, asked, saidIn(completion, moveBy));
    // A move in a reply that was cut off may be one that it was only weighing. But a schema lets nothing follow
    // its JSON except white space, which a small model writes until it is stopped.
    const isWhole = moveBy === 'schema' && parseJson(completion.text) !== undefined;
    if (completion.truncated && !isWhole) return this.afterCutOff(completion);
    if (completion.isBadCall) return { problem: 'Your call of a tool was malformed, and could not be read.' };
    const calls = completion.content.filter((part) => part.type === 'tool-call').map(({ input }) => input);
    const reading = readReply({ text: completion.text, calls }, view, this.notation);
    if ('problem' in reading) return reading;
    const { later, ...first } = reading;
    if (later) this.plan.begin(view, later);
    return {
      ...first,
      note: [completion.reasoning, completion.text].filter(Boolean).join('\n\n') || undefined,
    };
  }

  planned(view: View): Planned | undefined {
    const planned = this.plan.next(view);
    if (!planned || this.model.history === 'move') return planned;
    const earlier = this.earlier(view);
    this.exchanges = [
      ...earlier.slice(0, -1),
      ...earlier.slice(-1).map((it) => ({ ...it, until: view.version })),
    ];
    this.context.memory.write(seatKey(view), this.exchanges);
    return planned;
  }

  forced(view: View, move: object): void {
    this.plan.end(view);
    this.begin(view);
    this.remember(view, this.position(view), [{ type: 'text', text: JSON.stringify({ move }) }]);
  }

  beforeGivingUp(): void {
    if (this.cutByServer * 2 > this.model.attempts) throw this.serversLimit('Most attempts', 'were');
  }

  close(last?: View): void {
    if (last) this.plan.end(last);
    if (last && this.model.history !== 'move') this.context.memory.forget(seatKey(last));
  }

  private position(view: View): string {
    return positionMessage(view, this.model, this.model.template?.text, this.context.game.openMoves);
  }

  private earlier(view: View): Exchange[] {
    return this.exchanges ?? (this.context.memory.read(seatKey(view)) as Exchange[] | undefined) ?? [];
  }

  private begin(view: View): void {
    this.exchanges = recalled(this.earlier(view), view.version, this.model);
    this.replies = 0;
    this.cutByServer = 0;
  }

  /** Saved before the move is sent, so that a resumed game is played just as an unbroken one. */
  private remember(view: View, asked: string, said: Said): void {
    this.exchanges?.push({ version: view.version, asked, said });
    if (this.model.history !== 'move') this.context.memory.write(seatKey(view), this.exchanges);
  }

  /** A limit that the user set is part of the contest. One that the server set must lose no game. */
  private afterCutOff({ outputTokens = Infinity }: ModelReply): Answer {
    const { attempts, params } = this.model;
    const limit = tokenLimitIn(params);
    if (limit === undefined || outputTokens < NEAR_LIMIT * limit) {
      this.cutByServer++;
      if (this.replies >= attempts) throw this.serversLimit('The last attempt', 'was');
    }
    return { problem: 'Your reply was cut off at the limit on its length. Be briefer.' };
  }

  private serversLimit(which: string, verb: string): PlayerFailure {
    const { api, provider, model, params } = this.model;
    const limit = tokenLimitIn(params);
    const yours =
      limit === undefined
        ? `To hold the model to a limit, put it in --params, as '${JSON.stringify(APIS[api].limit(8000, provider))}'.`
        : `It came well before the ${limit} tokens that --params allows.`;
    return new PlayerFailure(
      `${which} of ${model} at a move ${verb} cut off, at a limit that you did not set. Raise the server's context or output limit. ${yours}`,
      endpointFault(),
    );
  }
}
