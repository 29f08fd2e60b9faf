// A stream's events, folded into the reply that its protocol sends whole. So one reader serves both kinds of
// server, and the file of attempts keeps a reply at its own size, where its events are some fifty times larger.
import { isRecord } from '@parlor/game-kit';
import { parseJson } from '../json';
import type { ApiName } from '../options';

export type Fields = Record<string, unknown>;

/** Adds an event to the reply. Only the stream's own last events may give it a reason for ending. */
type Fold = (reply: Fields, event: Fields) => void;

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

const objectIn = (owner: Fields, field: string): Fields => (owner[field] = fieldsOf(owner[field]));
const listIn = (owner: Fields, field: string): Fields[] =>
  (Array.isArray(owner[field]) ? owner[field] : (owner[field] = [])) as Fields[];

/** The `growing` fields come in pieces. Any other is replaced, but not by nothing. */
function add(into: Fields, piece: Fields, growing: readonly string[] = []): Fields {
  for (const [field, value] of Object.entries(piece)) {
    if (value === null || value === undefined || field === '__proto__') continue;
    if (growing.includes(field) && typeof value === 'string') into[field] = textOf(into[field]) + value;
    else if (value !== '') into[field] = value;
  }
  return into;
}

/** The item that a piece goes on with, or else a new one. */
function itemFor(items: Fields[], item: Fields | undefined): Fields {
  return item ?? items[items.push({}) - 1] ?? {};
}

function addCall(calls: Fields[], { function: called, ...piece }: Fields): void {
  // Google sends no index, and Ollama gives every call the same one.
  const begun = calls.findLast(({ index, id }) =>
    piece.id ? id === piece.id : index === (piece.index ?? index),
  );
  add(objectIn(add(itemFor(calls, begun), piece), 'function'), { arguments: '', ...fieldsOf(called) }, [
    'arguments',
  ]);
}

function addDetail(details: Fields[], piece: Fields): void {
  const last = details.at(-1);
  const goesOn = last && last.type === piece.type && last.index === piece.index && !piece.data;
  add(itemFor(details, goesOn && !last.signature ? last : undefined), piece, ['text', 'summary']);
}

const chat: Fold = (reply, { choices, ...event }) => {
  add(reply, { ...event, usage: event.usage ?? fieldsOf(event.x_groq).usage });
  for (const { delta, ...piece } of listOf(choices).filter(({ index }) => !index)) {
    const all = listIn(reply, 'choices');
    const message = objectIn(add(itemFor(all, all[0]), piece), 'message');
    const { tool_calls: calls, reasoning_details: details, content, ...rest } = fieldsOf(delta);
    add(message, rest, ['reasoning', 'reasoning_content', 'refusal']);
    for (const call of listOf(calls)) addCall(listIn(message, 'tool_calls'), call);
    for (const detail of listOf(details)) addDetail(listIn(message, 'reasoning_details'), detail);
    if (!Array.isArray(content) && !Array.isArray(message.content)) add(message, { content }, ['content']);
    else {
      // Mistral sends its thinking as parts, and its answer as text.
      const parts = (value: unknown): Fields[] =>
        Array.isArray(value) ? (value as Fields[]) : [{ type: 'text', text: textOf(value) }];
      message.content = parts(message.content);
      listIn(message, 'content').push(...parts(content));
    }
  }
};

const responses: Fold = (reply, event) => {
  if (isRecord(event.response)) {
    const { output, ...response } = event.response;
    add(reply, response);
    if (listOf(output).length > 0) reply.output = output;
    return;
  }
  // The last event repeats all of this. It stands in for that if the stream breaks off.
  const output = listIn(reply, 'output');
  if (event.type === 'response.output_item.done' && isRecord(event.item)) {
    const { item } = event;
    reply.output = [...output.filter(({ id }) => id !== item.type), item];
  }
  const kind = /^response\.(output|reasoning|reasoning_summary)_text\.delta$/.exec(textOf(event.type))?.[1];
  if (!kind) return;
  const [type, list, part] =
    kind === 'output' ? ['message', 'content', 'output_text'] : ['reasoning', 'summary', 'summary_text'];
  const begun = output.find(({ id }) => id === type);
  const parts = listIn(add(itemFor(output, begun), { type, role: 'assistant', id: type }), list);
  add(itemFor(parts, parts[0]), { type: part, annotations: [], text: event.delta }, ['text']);
};

const anthropic: Fold = (reply, event) => {
  const { type, ...delta } = fieldsOf(event.delta);
  const blocks = listIn(reply, 'content');
  const block = blocks.findLast(({ index }) => index === event.index) ?? {};
  if (event.type === 'message_start') add(reply, { ...fieldsOf(event.message), stop_reason: null });
  else if (event.type === 'content_block_start') {
    const begun = fieldsOf(event.content_block);
    const empty = { thinking: { signature: '' }, tool_use: { input: {} } }[textOf(begun.type)];
    blocks.push({ index: event.index, ...empty, ...begun });
  } else if (event.type === 'content_block_delta' && type !== 'citations_delta')
    add(block, delta, ['text', 'thinking', 'signature', 'partial_json']);
  else if (event.type === 'content_block_stop' && block.partial_json) {
    // A call that is no JSON is the model's mistake, so it is kept for the reader of moves to refuse.
    block.input = parseJson(textOf(block.partial_json)) ?? block.partial_json;
    delete block.partial_json;
  } else if (event.type === 'message_delta') add(objectIn(add(reply, delta), 'usage'), fieldsOf(event.usage));
};

const gemini: Fold = (reply, { candidates, ...event }) => {
  add(reply, event);
  for (const { content, ...piece } of listOf(candidates).filter(({ index }) => !index)) {
    const all = listIn(reply, 'candidates');
    const parts = listIn(objectIn(add(itemFor(all, all[0]), piece), 'content'), 'parts');
    for (const part of listOf(fieldsOf(content).parts)) {
      const last = parts.at(-1);
      const goesOn = last && 'text' in last && 'text' in part && last.thought === part.thought;
      add(itemFor(parts, goesOn && !last.thoughtSignature ? last : undefined), part, ['text']);
    }
  }
};

const FOLDS: Readonly<Record<ApiName, Fold>> = { chat, responses, anthropic, gemini };

/** Adds the data of one event to `reply`, and throws if a part of the reply is lost or the server gives up. */
export function fold(api: ApiName, reply: Fields, data: string): void {
  if (['', '[DONE]'].includes(data.trim())) return;
  const event = parseJson(data);
  if (!isRecord(event)) throw new Error(`it sent an event that is no JSON: ${data}`);
  FOLDS[api](reply, event);
  if (event.error || event.type === 'error') {
    reply.error = event.error ?? event;
    throw new Error(data);
  }
}
