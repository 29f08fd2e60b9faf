// Ollama shortens a prompt that passes its context, without an error. Only its count of tokens shows that.
// A low count is just a doubt, since a cache or a good tokenizer also gives one. So the request is sent again with
// one more sentence near its start. A server that counts the same number again has not read all of it.
import type { LanguageModelV3Message as Message } from '@ai-sdk/provider';
import type { Usage } from '@parlor/protocol';

/** No context is this small. Such a count is a placeholder, or leaves out what a cache served. */
const LEAST_TOKENS = 250;
/** Tokens to a piece, under which a count is doubted before any has been seen. Most tokenizers give 1 to 1.5. */
const USUAL_FLOOR = 0.75;
/** How far under the lowest trusted rate a count may fall. */
const LEEWAY = 0.88;
const MARKER =
  '\n\n(This line only checks that the server reads the whole of the request. It has no bearing on what you are asked, so pass over it.)';

/** Where tokenizers split a text before they look up its parts. */
const PIECE = /[^\p{L}\p{N}\n]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+/gu;

/** Without tools and thinking, which a server may leave out by design. */
function piecesIn(prompt: readonly Message[]): number {
  const texts = prompt.flatMap(({ content }) =>
    typeof content === 'string'
      ? content
      : content.map((part) => {
          if (part.type === 'tool-result' && part.output.type === 'text') return part.output.value;
          return part.type === 'text' ? part.text : '';
        }),
  );
  return texts.reduce((sum, text) => sum + (text.match(PIECE)?.length ?? 0), 0);
}

/** Ollama keeps a whole context or half of one, give or take its own few tokens. */
const isAtContext = (tokens: number): boolean =>
  tokens > 1000 && Math.abs(tokens - 2 ** Math.round(Math.log2(tokens))) <= 4;

/** A gateway that sends the same figures for every request also counts more tokens than the reply has bytes. */
export const isPlaceholder = (usage: Usage, earlier: Usage, reply: unknown): boolean =>
  usage.inputTokens === earlier.inputTokens &&
  usage.outputTokens === earlier.outputTokens &&
  !isAtContext(usage.inputTokens) &&
  usage.outputTokens - usage.reasoningTokens > Buffer.byteLength(JSON.stringify(reply));

/** The sentence goes in the first user message, which is the first that a server drops. */
export function marked(prompt: readonly Message[]): Message[] {
  const first = prompt.findIndex(({ role }) => role === 'user');
  return prompt.map((message, index) => {
    if (index !== first || message.role !== 'user') return message;
    const content = message.content.map((part, place, { length }) =>
      part.type === 'text' && place === length - 1 ? { ...part, text: part.text + MARKER } : part,
    );
    return { ...message, content };
  });
}

/** What one endpoint's counts have been. */
export class PromptCounts {
  /** The lowest trusted rate of tokens to a piece. */
  private rate: number | undefined;
  private isProven = false;
  private first: number | undefined;
  /** A count that never changes tells nothing of the tokenizer. */
  private varies = false;
  /** The highest trusted count, which the context must hold. */
  private longest = { tokens: 0, rate: 0 };

  /** `doubted` is the count of the same prompt, if this one came with the added sentence. */
  judge(prompt: readonly Message[], tokens: number, doubted?: number): 'whole' | 'doubtful' | 'cut' {
    const rate = tokens / piecesIn(prompt);
    if (doubted !== undefined) {
      if (Math.abs(tokens - doubted) <= 4) return 'cut';
      // A count that fell to half a context was pushed over it by the sentence.
      if (tokens < doubted && isAtContext(tokens)) return 'cut';
      this.rate = Math.min(this.rate ?? rate, rate);
      this.isProven = true;
      return this.trust(tokens, rate);
    }
    if (tokens < LEAST_TOKENS) return 'whole';
    this.varies ||= tokens !== (this.first ??= tokens);
    const floor =
      this.rate !== undefined && (this.varies || this.isProven) ? this.rate * LEEWAY : USUAL_FLOOR;
    // A doubt costs a request. Below a trusted count, a cut keeps half a context, and so halves the rate.
    const fits = tokens + 4 < this.longest.tokens && rate >= this.longest.rate * LEEWAY;
    if (rate < floor || (isAtContext(tokens) && !fits)) return 'doubtful';
    this.rate ??= rate;
    return this.trust(tokens, rate);
  }

  private trust(tokens: number, rate: number): 'whole' {
    if (tokens > this.longest.tokens) this.longest = { tokens, rate };
    return 'whole';
  }
}

export const cutAdvice = (tokens: number): string =>
  `the server cut the prompt short: it counted ${tokens} tokens, and as many when the prompt was longer. Give it a larger context, as with OLLAMA_CONTEXT_LENGTH=32768 ollama serve, or send less --history.`;
