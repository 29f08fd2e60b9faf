import { createHash } from 'node:crypto';
import type { View } from '@parlor/client';
import { isRecord } from '@parlor/game-kit';
import { Failure } from '../failure';
import { parseJson } from '../json';
import { tokenLimitIn } from '../providers/completion';
import { type Exchange, messagesOf, type Recall, recalled, type Said } from './conversation';
import type { Endpoint, EndpointSettings, ModelReply, ModelRequest } from '../providers/endpoint';
import { DEFAULTS, type MoveBy } from '../options';
import { type Answer, type Call, type GameContext, type MoveChooser, type Player, seatKey } from '../player';
import { MOVE_TOOL, positionMessage, refusalMessage, systemMessage } from './prompt';
import { moveIn, moveInCall } from './reply';

/** A file that the user wrote. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Model extends EndpointSettings, Recall {
  readonly prompt: string;
  readonly promptName: string | undefined;
  readonly template: TextFile | undefined;
  readonly moveBy: MoveBy;
  readonly systemRole: boolean;
  readonly attempts: number;
}

type Format = Omit<ModelRequest, 'prompt'>;

/** A server may count a few tokens fewer than the limit at which it stopped. */
const NEAR_LIMIT = 0.9;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** It holds the game's grammar, and not the legal moves, so that it is cached and gives no help. */
async function formatOf(moveBy: MoveBy, { grammar }: GameContext): Promise<Format> {
  if (moveBy === 'text') return {};
  // References are resolved from the root.
  const { $schema: _dialect, $defs, definitions, ...move } = await grammar();
  const shape = { type: 'object', properties: { move }, required: ['move'], additionalProperties: false };
  const schema = JSON.parse(JSON.stringify({ ...shape, $defs, definitions })) as object;
  if (moveBy === 'schema') return { responseFormat: { type: 'json', name: 'move', schema } };
  // The call is not forced, since a model could then not think first, and some refuse that.
  return {
    tools: [
      {
        type: 'function',
        name: MOVE_TOOL,
        description: 'Plays your move.',
        inputSchema: schema,
        strict: false,
      },
    ],
  };
}

/** A reply as it is sent back. A call of the tool goes whole, with the signed thinking that led to it. */
function saidIn({ text, content, truncated }: ModelReply, moveBy: MoveBy): Said {
  const calls = content.filter((part) => part.type === 'tool-call');
  const isSound = calls.length > 0 && calls.every(({ input }) => isRecord(parseJson(input)));
  if (moveBy !== 'tool' || truncated || !isSound) {
    const words = [text.trim(), ...calls.map(({ input }) => input)].filter(Boolean).join('\n');
    // Some endpoints refuse an empty message.
    return [{ type: 'text', text: words || '(no answer)' }];
  }
  return content.flatMap((part): Said => {
    const providerOptions = part.providerMetadata;
    if (part.type === 'tool-call') {
      const { type, toolCallId, toolName, input } = part;
      return [{ type, toolCallId, toolName, input: parseJson(input), providerOptions }];
    }
    const isWords = part.type === 'reasoning' || (part.type === 'text' && part.text.trim() !== '');
    return isWords ? [{ type: part.type, text: part.text, providerOptions }] : [];
  });
}

class ModelChooser implements MoveChooser {
  private exchanges: Exchange[] | undefined;
  /** For the current view: all replies, and those that were cut off at a limit of the server's. */
  private replies = 0;
  private cutByServer = 0;

  constructor(
    private readonly model: Model,
    private readonly endpoint: Endpoint,
    private readonly format: Format,
    private readonly context: GameContext,
  ) {}

  async answer(
    view: View,
    refusal: string | undefined,
    signal: AbortSignal,
    report: (call: Call) => void,
  ): Promise<Answer> {
    const { prompt: text, moveBy } = this.model;
    if (refusal === undefined) this.begin(view);
    const asked = refusal === undefined ? this.position(view) : refusalMessage(refusal, moveBy);
    const prompt = messagesOf(
      systemMessage(text, this.context.rules),
      this.exchanges ?? [],
      asked,
      this.model,
    );
    const completion = await this.endpoint.complete({ ...this.format, prompt }, signal, report);
    this.replies++;
    this.remember(view, asked, saidIn(completion, moveBy));
    // A move in a reply that was cut off may be one that it was only weighing.
    if (completion.truncated) return this.afterCutOff(completion);
    const call = completion.content.findLast((part) => part.type === 'tool-call');
    const move = call ? moveInCall(call.input) : moveIn(completion.text);
    if (!move) return { problem: 'Your reply did not end with a move as valid JSON.' };
    return { move, note: [completion.reasoning, completion.text].filter(Boolean).join('\n\n') || undefined };
  }

  forced(view: View, move: object): void {
    this.begin(view);
    this.remember(view, this.position(view), [{ type: 'text', text: JSON.stringify({ move }) }]);
  }

  beforeGivingUp(): void {
    if (this.cutByServer * 2 > this.model.attempts) throw this.serversLimit('Most attempts', 'were');
  }

  close(last?: View): void {
    if (last && this.model.history !== 'move') this.context.memory.forget(seatKey(last));
  }

  private position(view: View): string {
    return positionMessage(view, this.model.moveBy, this.model.template?.text, this.context.game.openMoves);
  }

  private begin(view: View): void {
    const earlier =
      this.exchanges ?? (this.context.memory.read(seatKey(view)) as Exchange[] | undefined) ?? [];
    this.exchanges = recalled(earlier, view.version, this.model);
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

  private serversLimit(which: string, verb: string): Failure {
    const { model, params } = this.model;
    const limit = tokenLimitIn(params);
    const yours =
      limit === undefined
        ? `To hold the model to a limit, put it in --params, as '{"max_tokens": 8000}'.`
        : `It came well before the ${limit} tokens that --params allows.`;
    return new Failure(
      `${which} of ${model} at a move ${verb} cut off, at a limit that you did not set. Raise the server's context or output limit. ${yours}`,
    );
  }
}

export function modelPlayer(settings: Model): Player {
  const { api, model, prompt, promptName, template, params, baseUrl } = settings;
  const { reasoning, moveBy, history, historyChars, systemRole } = settings;
  // Only what differs from the defaults, so that a player is the same one that it was before an option existed.
  const meta = {
    promptSha256: sha256(prompt),
    params,
    ...(api !== 'chat' && { api }),
    ...(reasoning !== undefined && { reasoning }),
    ...(moveBy !== 'text' && { moveBy }),
    ...(history !== 'move' && { history, historyChars }),
    ...(template && { templateSha256: sha256(template.text) }),
    ...(!systemRole && { systemRole }),
  };
  const bound = historyChars === DEFAULTS.historyChars ? '' : ` ${historyChars}`;
  const ways = [
    template?.name,
    reasoning !== undefined && `reasoning ${reasoning}`,
    moveBy !== 'text' && `by ${moveBy}`,
    history !== 'move' && `${history} history${bound}`,
    !systemRole && 'no system role',
  ].filter(Boolean);
  const traits = [promptName, ...ways].filter(Boolean).join(', ');
  const label = [promptName ?? 'default prompt', ...ways].join(', ');
  return {
    kind: 'model',
    detail: model,
    introduction: { name: traits ? `${model} (${traits})` : model, model, label, meta },
    identity: baseUrl,
    check: async () => new (await import('../providers/endpoint')).Endpoint(settings).check(),
    async prepare(context) {
      // Loaded only now, since it would slow the start of every other command.
      const endpoint = new (await import('../providers/endpoint')).Endpoint(settings, context.gate);
      const format = await formatOf(moveBy, context);
      return () => new ModelChooser(settings, endpoint, format, context);
    },
  };
}
