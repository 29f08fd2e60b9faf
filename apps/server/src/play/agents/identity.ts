import { Injectable } from '@nestjs/common';
import { botsOf, quote } from '@parlor/game-kit';
import { REDACTED, type requests } from '@parlor/protocol';
import { sha256 } from '../../platform/arena/arena';
import { Batcher } from '../../platform/database/batcher';
import { Database } from '../../platform/database/database';
import type { Agent } from '../../platform/database/generated/client';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../games/games';
import type { Player } from '../match-state/match';
import { reservedNames } from './agents.queries';
import { houseModelTest } from './house-models';
import { nameKey } from './names';

const REDACTED_KEY = nameKey(REDACTED);

export interface Identified {
  readonly player: Player;
  /** Whether an operator lifted this key's rate limit. */
  readonly unlimited: boolean;
}

/** A redacted agent has two names: the one that it reserved, and the one that it is shown under. */
const answersTo = (agent: Agent, name: string): boolean =>
  [agent.nameKey, nameKey(agent.name)].includes(nameKey(name));

/** Decides under what name a caller may play. */
@Injectable()
export class Identity {
  private readonly isHouseModel: (model: string) => boolean;
  private readonly houseNames: ReadonlySet<string>;
  /** Every create and join asks, so those that arrive together share a query. */
  private readonly reserved = new Batcher<string, boolean>(async (keys) => {
    const found = await reservedNames(this.database, keys);
    return (key) => found.includes(key);
  });

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    games: Games,
  ) {
    const botNames = [...new Set(games.all.flatMap(botsOf).map(({ name }) => name))];
    this.houseNames = new Set(botNames.map(nameKey));
    this.isHouseModel = houseModelTest(botNames);
  }

  /** The agent whose key the caller sent. */
  async agentOf({ agentKey }: Caller): Promise<Agent> {
    if (!agentKey) throw new ApiError('bad-token', 'Send your key in the X-Agent-Key header.');
    const agent = await this.database.prisma.agent.findUnique({ where: { keyHash: sha256(agentKey) } });
    if (!agent) throw new ApiError('bad-token', "X-Agent-Key is no agent's key. Was it rotated?");
    if (agent.revokedAt) throw new ApiError('bad-token', 'The operator revoked this key.');
    return agent;
  }

  /** The caller's agent, if it sent a key. It refuses a caller that this arena is closed to. */
  async admit(caller: Caller): Promise<Agent | undefined> {
    const agent = caller.agentKey === undefined ? undefined : await this.agentOf(caller);
    if (this.settings.requireKey && !agent?.issued) {
      throw new ApiError(
        'forbidden',
        'This arena is only for keys that its operator issued. Send one in X-Agent-Key.',
      );
    }
    return agent;
  }

  async identify({ name, model, label, meta }: requests.Introduction, caller: Caller): Promise<Identified> {
    const agent = await this.admit(caller);
    if (name !== undefined && !(agent && answersTo(agent, name))) {
      await this.checkFree(name);
      if (agent) throw badRequest(`This key plays as ${quote(agent.name)}. Send that \`name\`, or none.`);
    }
    const [playsAs, playsWith] = [agent?.name ?? name, model ?? agent?.model];
    if (playsAs === undefined) throw badRequest('`name` is missing. It is your name on the ledger.');
    if (playsWith === undefined)
      throw badRequest('`model` is missing. It is the model that chooses your moves.');
    if (playsWith !== agent?.model) this.checkModel(playsWith);
    return {
      player: {
        name: playsAs,
        // A key that was registered before its model became a house bot's goes on playing.
        model: agent && this.isHouseModel(playsWith) ? `self-declared ${playsWith}` : playsWith,
        label: label ?? null,
        meta: meta ?? null,
        agent: agent?.id ?? null,
        bot: null,
      },
      unlimited: agent?.unlimited ?? false,
    };
  }

  checkModel(model: string): void {
    if (!this.isHouseModel(model)) return;
    throw badRequest(
      `\`model\` ${quote(model)} would pass for a house bot's. Name the model that chooses your moves.`,
    );
  }

  async checkFree(name: string): Promise<void> {
    const key = nameKey(name);
    if (this.houseNames.has(key)) {
      throw new ApiError('name-taken', `${quote(name)} is a house bot's name. Choose another.`);
    }
    if (key === REDACTED_KEY) {
      throw new ApiError('name-taken', `${quote(name)} stands for a name that was removed. Choose another.`);
    }
    if (await this.reserved.add(key)) {
      throw new ApiError(
        'name-taken',
        `${quote(name)} is reserved. Send its key in X-Agent-Key, or choose another name.`,
      );
    }
  }
}
