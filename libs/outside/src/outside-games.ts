import { readFileSync } from 'node:fs';
import {
  decodeText,
  EncodingError,
  EngineFault,
  type GameModule,
  outsideGame,
  type OutsideHost,
} from '@parlor/game-kit';
import { type About, descriptionOf, moveFormOf } from './description';
import type { Request } from './engine-process';
import { guessesIn } from './guesses';
import { OutsideError } from './outside-error';
import { Pool } from './pool';
import { PythonTable, START_FACTOR } from './python-table';
import { ALL, type Kind, type Library, parseSpec, resolveSpec, slugOf, type Spec, specText } from './spec';

const DEFAULT_SECONDS = 10;
const MOST_SECONDS = 3600;
const MOST_RULES_CHARACTERS = 100_000;

/** A library's game, or why it does not work here. */
export type Listed = { readonly spec: string } & (
  { readonly game: GameModule } | { readonly reason: string }
);

class NotLoaded extends OutsideError {
  constructor(
    spec: Spec,
    readonly reason: string,
  ) {
    super(`Cannot load ${specText(spec)}. ${reason}`);
  }
}

function rulesIn(spec: Spec): string | undefined {
  if (spec.rulesFile === undefined) return undefined;
  let text: string;
  try {
    text = decodeText(readFileSync(spec.rulesFile)).replace(/\r\n?/g, '\n');
  } catch (error) {
    const { message } = error as Error;
    const why = error instanceof EncodingError ? message : `cannot be read: ${message}`;
    throw new NotLoaded(spec, `Its rules file ${why}.`);
  }
  if (text.trim() === '' || text.length > MOST_RULES_CHARACTERS)
    throw new NotLoaded(spec, `Its rules file must have 1 to ${MOST_RULES_CHARACTERS} characters.`);
  return text;
}

/** Outside games, and the processes that run them. */
export class OutsideGames {
  private readonly pools = new Map<Kind, Pool>();
  private readonly loaded = new Map<string, GameModule>();

  constructor(private readonly environment: NodeJS.ProcessEnv = process.env) {}

  get pids(): number[] {
    return [...this.pools.values()].flatMap(({ running }) => running.flatMap(({ pid }) => pid ?? []));
  }

  /** In order, each once. A game that is named takes the place of the same one in `all`. */
  async load(texts: readonly string[]): Promise<GameModule[]> {
    const specs = [...new Set(texts.map((text) => resolveSpec(text)))].map(parseSpec);
    const named = new Map<string, Spec>();
    for (const spec of specs) {
      const other = named.get(slugOf(spec));
      if (other) throw new NotLoaded(spec, `Its slug, ${slugOf(spec)}, is taken by ${specText(other)}.`);
      named.set(slugOf(spec), spec);
    }
    const games: GameModule[] = [];
    for (const spec of specs) {
      if (spec.kind === 'file' || spec.name !== ALL) games.push(await this.one(spec));
      else if (spec.rulesFile !== undefined)
        throw new NotLoaded(spec, 'Give a rules text for one game at a time.');
      else {
        const working = (await this.list(spec.kind)).flatMap((listed) =>
          'game' in listed ? listed.game : [],
        );
        games.push(...working.filter(({ facts }) => !named.has(facts.slug)));
      }
    }
    return games;
  }

  /** Every game of a library, under one name each. */
  async list(kind: Library): Promise<Listed[]> {
    const { names } = await this.ask<{ names: string[] }>({ kind, name: ALL }, 'names');
    const listed: Listed[] = [];
    for (const name of names) {
      const spec = specText({ kind, name });
      try {
        listed.push({ spec, game: await this.one({ kind, name }) });
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        listed.push({ spec, reason: error.reason });
      }
    }
    return listed;
  }

  /** A later call starts a process again. */
  close(): void {
    for (const { running } of this.pools.values()) for (const process of running) process.close();
  }

  private async one(spec: Spec): Promise<GameModule> {
    const known = this.loaded.get(specText(spec));
    if (known) return known;
    if (slugOf(spec) === '')
      throw new NotLoaded(spec, "The file's name needs a letter from a to z, for its slug.");
    const rulesText = rulesIn(spec);
    const about = await this.ask<About>(spec, 'describe');
    const [pool, { name }, { rules }, { seconds }] = [this.pool(spec.kind), spec, about, this];
    const host: OutsideHost = {
      open: (seed, { seats }, steps) =>
        new PythonTable(pool, { name, rules, seed, seats }, seconds).open(steps),
    };
    const { parse, moveMeanings, openFields } = moveFormOf(spec.kind, about);
    const game = outsideGame(descriptionOf(spec, about, rulesText), host, {
      parse,
      moveMeanings,
      openFields,
      guesses: spec.kind === 'textarena' ? guessesIn : undefined,
    });
    this.loaded.set(specText(spec), game);
    return game;
  }

  private async ask<Answer>(spec: Spec, op: Request['op']): Promise<Answer> {
    const request = { op, name: spec.name, seconds: this.seconds * START_FACTOR };
    try {
      return (await this.pool(spec.kind).call(request)).answer as Answer;
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      throw new NotLoaded(
        spec,
        error.cause === 'missing' ? error.detail : `${error.message}\n${error.detail}`,
      );
    }
  }

  private pool(kind: Kind): Pool {
    const pool = this.pools.get(kind) ?? new Pool(kind, this.environment);
    this.pools.set(kind, pool);
    return pool;
  }

  private get seconds(): number {
    const given = this.environment.PARLOR_ENGINE_SECONDS?.trim() ?? '';
    const seconds = given === '' ? DEFAULT_SECONDS : Number(given);
    if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
    throw new OutsideError(
      `PARLOR_ENGINE_SECONDS is "${given}". Set it to a number above 0, up to ${MOST_SECONDS}.`,
    );
  }
}

const shared = new OutsideGames();

/** Loads games into the processes that the whole program shares. */
export const loadOutside = (specs: readonly string[]): Promise<GameModule[]> => shared.load(specs);

export const closeOutside = (): void => shared.close();
