// A seat's token stays in this browser's storage, and never goes in a page's address.
import type { Seated } from '@parlor/protocol';
import { useSyncExternalStore } from 'react';
import type { Command } from './http';

const TOKEN = 'parlor:seat:';
const ENDED = 'parlor:ended:';
const REQUEST = 'parlor:request:';
const NAME = 'parlor:name';
/** After this, to send a request for a seat again would surprise whoever made it. */
const REQUEST_LIFE_MS = 3_600_000;

/** Stands in where the browser refuses storage, so that play works until a reload. */
const memory = new Map<string, string | undefined>();

const listeners = new Set<() => void>();

/** The browser tells a tab only of what other tabs write. */
function onWrite(changed: () => void): () => void {
  listeners.add(changed);
  window.addEventListener('storage', changed);
  return () => {
    listeners.delete(changed);
    window.removeEventListener('storage', changed);
  };
}

function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? memory.get(key);
  } catch {
    return memory.get(key);
  }
}

function write(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    memory.delete(key);
  } catch {
    memory.set(key, value);
  }
  for (const changed of listeners) changed();
}

function keys(): string[] {
  try {
    return [...Object.keys(localStorage), ...memory.keys()];
  } catch {
    return [...memory.keys()];
  }
}

export const tokenFor = (game: string): string | undefined => read(TOKEN + game);
/** A seat is the browser's, so one that a tab takes or leaves is every tab's at once. */
export const useToken = (game: string): string | undefined =>
  useSyncExternalStore(onWrite, () => tokenFor(game));
export const forgetSeat = (game: string): void => write(TOKEN + game, undefined);
export const lastName = (): string => read(NAME) ?? '';

export function keepSeat({ game, token, seat, view }: Seated): void {
  write(TOKEN + game, token);
  write(NAME, view.players.find((player) => player.seat === seat)?.name);
}

/** The token is kept, since it says whose the result is and opens a sealed critique. */
export const markEnded = (game: string): void => write(ENDED + game, 'true');

/** The matches in which this browser has a seat, and which it has not seen end. */
export const unendedGames = (): string[] =>
  keys()
    .filter((key) => key.startsWith(TOKEN))
    .map((key) => key.slice(TOKEN.length))
    .filter((game) => tokenFor(game) && !read(ENDED + game))
    .sort();

export const keepRequest = (command: Command): void =>
  write(REQUEST + command.path, JSON.stringify({ command, at: Date.now() }));
export const forgetRequest = (path: string): void => write(REQUEST + path, undefined);

export function unansweredRequest(path: string): Command | undefined {
  try {
    const { command, at } = JSON.parse(read(REQUEST + path) ?? '') as { command: Command; at: number };
    return Date.now() - at < REQUEST_LIFE_MS ? command : undefined;
  } catch {
    return undefined;
  }
}
