import { isRecord } from '@parlor/game-kit';
import { parseJson } from '../json';
import type { MoveBy } from '../options';
import type { ModelReply } from '../providers/endpoint';
import type { Said } from './conversation';

/** A reply as it is sent back. A call of the tool goes whole, with the signed thinking that led to it. */
export function saidIn({ text, content, truncated }: ModelReply, moveBy: MoveBy): Said {
  const calls = content.filter((part) => part.type === 'tool-call');
  const isSound = calls.length > 0 && calls.every(({ input }) => isRecord(parseJson(input)));
  if (moveBy !== 'tool' || truncated || !isSound) {
    const words = [text.trim(), ...calls.map(({ input }) => input)].filter(Boolean).join('\n');
    // Where there is a tool, a chat server wants back the thinking of every reply.
    const thinking = content.flatMap((part): Said =>
      moveBy === 'tool' && !truncated && part.type === 'reasoning' && part.providerMetadata?.chat
        ? [{ type: part.type, text: part.text, providerOptions: part.providerMetadata }]
        : [],
    );
    // Some endpoints refuse an empty message.
    return [...thinking, { type: 'text', text: words || '(no answer)' }];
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
