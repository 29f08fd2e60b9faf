import { Injectable } from '@nestjs/common';
import { rulesTextOf } from '@parlor/game-kit';
import type { GameIndex } from '@parlor/protocol';
import type { Caller } from '../../platform/http/caller';
import { Settings } from '../../platform/settings/settings';
import { gameIndex } from '../../play/games/game-index';
import { Games } from '../../play/games/games';
import { howToPlay } from './how-to-play';

/** What the server tells of itself, with the address at which it was reached. */
@Injectable()
export class Guide {
  constructor(
    private readonly games: Games,
    private readonly settings: Settings,
  ) {}

  baseUrl(caller: Caller): string {
    return this.settings.publicUrl ?? caller.origin;
  }

  howToPlay(caller: Caller): string {
    return howToPlay(this.baseUrl(caller), this.index(caller).games, this.settings);
  }

  rules(slug: string = this.games.defaultSlug): string {
    return rulesTextOf(this.games.inPath(slug).facts);
  }

  index(caller: Caller): GameIndex {
    return gameIndex(this.games.all, this.baseUrl(caller));
  }
}
