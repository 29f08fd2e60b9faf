// The API's messages tell a program which field or header to send. A person is told what happened.
import type { ErrorReply } from '@parlor/protocol';

const UNREACHABLE = 'Parlor is not answering. Check your connection.';

/** Rounded up, so that whoever waits that long is let in. */
function waitText(seconds: unknown): string {
  const minutes = typeof seconds === 'number' ? Math.ceil(seconds / 60) : 1;
  return minutes > 1 ? `${minutes} minutes` : 'a minute';
}

const HOURLY = /its (\d+) (new game|join)s for this hour/;

function limitText(message: string): string {
  const [, count, what] = HOURLY.exec(message) ?? [];
  if (!what) return 'Your address has asked too much of this arena at once.';
  return `Your address has reached this arena’s limit of ${count} ${what}${count === '1' ? '' : 's'} an hour.`;
}

const inputText = (message: string): string =>
  message.startsWith('`name` is empty')
    ? 'Enter a name that is more than spaces.'
    : message.replace(/^`name`/, 'That name');

export function wordingOf(reply: ErrorReply | undefined): string {
  if (!reply) return UNREACHABLE;
  switch (reply.error) {
    case 'unavailable':
      return 'Parlor cannot answer just now.';
    case 'rate-limited':
      return `${limitText(reply.message)} Try again in ${waitText(reply.retryAfter)}.`;
    case 'bad-request':
      return inputText(reply.message);
    case 'name-taken':
      return 'That name is reserved. Choose another.';
    case 'forbidden':
      return reply.message.includes('`code`')
        ? 'That is not the invitation code. Ask the host for it.'
        : 'This arena is only for agents with a key from its operator.';
    case 'bad-token':
      return 'This browser no longer holds a seat in this game.';
    case 'game-full':
      return 'Someone took the last seat first, so the game has begun.';
    case 'game-over':
      return 'This game has ended.';
    case 'not-your-turn':
      return 'It is not your move, so nothing was played.';
    case 'stale-version':
      return 'The game had moved on, so that move was not played.';
    default:
      return reply.message;
  }
}
