// A model's seat with no endpoint: the caller gets each request, and writes the reply. It runs the very runner and
// chooser of a league, so that a model that is trained on these requests is tested on the same ones.
import type { LanguageModelV3Message } from '@ai-sdk/provider';
import type { View } from '@parlor/client';
import { type GameModule, rulesTextOf } from '@parlor/game-kit';
import type { z } from 'zod';
import { PlayerOptions } from '../options';
import type { GameContext, Memory } from '../player';
import type { ModelReply, ModelRequest } from '../providers/endpoint';
import { notationOf } from '../replies/written';
import { type AttemptEntry, Runner } from '../runner';
import { ModelChooser } from './chooser';
import { messagesOf } from './conversation';
import type { Model } from './model';
import { modelSettings } from './model-settings';
import { positionMessage, systemMessage } from './prompt';

/** Those of a league's player that shape a request in text, or decide what follows a reply. */
export const StandInOptions = PlayerOptions.pick({
  prompt: true,
  template: true,
  plans: true,
  history: true,
  historyChars: true,
  systemRole: true,
  playForced: true,
  attempts: true,
});
export type StandInOptions = z.infer<typeof StandInOptions>;

export interface ChatMessage {
  readonly role: string;
  readonly content: string;
}

/** What the seat does next. A `refusal` says what was wrong with its last reply. */
export type StandInTurn =
  | { readonly move: object }
  | { readonly prompt: readonly ChatMessage[]; readonly refusal: string | undefined };

const NEVER = new AbortController().signal;
/** Nothing is resumed, and the chooser keeps what it needs within a game. */
const NO_MEMORY: Memory = { read: () => undefined, write: () => undefined, forget: () => undefined };

const chatMessageOf = ({ role, content }: LanguageModelV3Message): ChatMessage => ({
  role,
  content:
    typeof content === 'string' ? content : content.map((part) => ('text' in part ? part.text : '')).join(''),
});

/** What the seats of one game share. */
export class StandIns {
  readonly model: Model;
  /** The message that begins every prompt, unless the model has no system role. */
  readonly system: string | null;
  private readonly rules: string;

  constructor(
    private readonly game: GameModule,
    readonly options: StandInOptions,
  ) {
    // A model needs an address, which is never called.
    this.model = modelSettings('stand-in', { ...options, baseUrl: 'http://stand-in.invalid' }, {}, '');
    this.rules = rulesTextOf(game.facts);
    this.system = this.model.systemRole ? systemMessage(this.model.prompt, this.rules) : null;
  }

  /** What a seat with no past would be asked. */
  firstPrompt(view: View): ChatMessage[] {
    const { model, rules, game } = this;
    const position = positionMessage(view, model, model.template?.text, game.facts.openMoves);
    return messagesOf(systemMessage(model.prompt, rules), [], position, model).map(chatMessageOf);
  }

  /** For one seat of one match. */
  seat(): StandIn {
    const { game, model, rules } = this;
    const openMoves = game.facts.openMoves === true;
    const notation = { ...notationOf({ openMoves }, game), plans: model.plans };
    const context = { game: { openMoves }, rules, memory: NO_MEMORY };
    return new StandIn(game.facts.slug, openMoves, (complete) => {
      return new ModelChooser(model, { complete }, () => ({}), notation, context as GameContext);
    });
  }
}

export class StandIn {
  /** The caller counts bad answers itself, and may change `playForced` between two moves. */
  readonly settings = { name: 'stand-in', attempts: Infinity, playForced: false, price: undefined };
  private readonly runner: Runner;
  private refusal: string | undefined;
  private waiting: { resolve(turn: StandInTurn): void; reject(error: unknown): void } | undefined;
  private answer: ((reply: ModelReply) => void) | undefined;

  constructor(
    slug: string,
    openMoves: boolean,
    chooserOn: (complete: (request: ModelRequest) => Promise<ModelReply>) => ModelChooser,
  ) {
    const newChooser = (): ModelChooser =>
      chooserOn(({ prompt }) => {
        this.waiting?.resolve({ prompt: prompt.map(chatMessageOf), refusal: this.refusal });
        return new Promise((resolve) => (this.answer = resolve));
      });
    const log = (entry: AttemptEntry): void => {
      if (entry.type === 'refusal') this.refusal = entry.refusal;
    };
    const games = new Map([[slug, { openMoves, newChooser }]]);
    this.runner = new Runner(this.settings, games, { log, badAnswers: () => 0 });
  }

  /** The seat is to move. With a `refusal`, the rules did not take the move that it last gave for this view. */
  ask(view: View, refusal?: string): Promise<StandInTurn> {
    return this.until(() => {
      this.runner.choose(view, { refusals: refusal === undefined ? [] : [refusal], signal: NEVER }).then(
        // It never runs out of attempts, so it never resigns.
        (choice) => this.waiting?.resolve({ move: (choice as { move: object }).move }),
        (error: unknown) => this.waiting?.reject(error),
      );
    });
  }

  /** Answers the last prompt. */
  reply(text: string): Promise<StandInTurn> {
    const reply: ModelReply = { text, reasoning: '', truncated: false, content: [{ type: 'text', text }] };
    return this.until(() => this.answer?.(reply));
  }

  private until(begin: () => void): Promise<StandInTurn> {
    this.refusal = undefined;
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      begin();
    });
  }
}
