import { Injectable } from '@nestjs/common';
import {
  ARENA_FACTS,
  type Completion,
  loadConfig,
  loadDeeds,
  mergeConfigs,
  optionsFor,
  tryCompletion,
} from '@parlor/augmentations';
import { rulesOf } from '@parlor/ledger';
import { ASSISTS, type Trial, type requests } from '@parlor/protocol';
import { ApiError, badRequest } from '../../platform/http/api-error';
import type { Caller } from '../../platform/http/caller';
import { Settings } from '../../platform/settings/settings';
import { Configs } from '../../play/configs/configs';
import { Days } from '../../play/configs/days';
import { Games } from '../../play/games/games';
import { Records } from '../ledger/records';
import { deedsOf, endTimeOf } from '../scoring/eligibility';
import { describeAll, invalidConfig } from './config-errors';
import { CpuBudget } from './cpu-budget';
import { targetOf } from './target';

/** Runs a config on one completion, for anyone, and stores nothing. */
@Injectable()
export class ConfigTrials {
  private readonly budget: CpuBudget | undefined;

  constructor(
    private readonly games: Games,
    private readonly configs: Configs,
    private readonly records: Records,
    private readonly days: Days,
    settings: Settings,
  ) {
    this.budget = settings.gamesPerHour === 0 ? undefined : new CpuBudget();
  }

  async run(body: requests.TryBody, caller: Caller): Promise<Trial> {
    const { slug, augmentations } = body;
    const { place, name } = targetOf(slug, body, this.days);
    const game = this.games.all.find(({ facts }) => facts.slug === slug);
    if (!game && augmentations === undefined) {
      throw badRequest('`augmentations` is missing. Send the config, or the `slug` of a game of this arena.');
    }
    if ((body.deeds === undefined) === (body.game === undefined)) {
      throw badRequest("Send either `deeds`, or a finished match's id as `game`.");
    }
    const complete = body.game === undefined ? () => givenDeeds(body) : await this.pastMatch(body.game, body);
    const configSet = await this.configs.current(slug, this.days.named(body.day));
    const variant = place === 'variant' ? name : null;

    const work = (): Trial => {
      const completion = { ...complete(), variant: configSet.variant(variant) };
      if (augmentations === undefined)
        return { ...tryCompletion(configSet.merged(variant), completion), warnings: [] };
      const base = (game && place !== 'game' && configSet.layers.game) || undefined;
      const known = game
        ? optionsFor(game, ASSISTS)
        : { slug, deeds: completion.deeds.map(({ id }) => id), facts: Object.keys(ARENA_FACTS) };
      const loaded = loadConfig(augmentations, { ...known, place, base });
      if (!loaded.ok) throw invalidConfig(loaded.errors, loaded.warnings);
      const config = mergeConfigs({ game: base, [place]: loaded.config });
      return { ...tryCompletion(config, completion), warnings: loaded.warnings };
    };
    return this.budget ? this.budget.spend(caller.address, work) : work();
  }

  /** The replay is left for later, so that it is paid for. */
  private async pastMatch(id: string, { slug, seat }: requests.TryBody): Promise<() => Completion> {
    // This refuses a sealed match, whose deeds could tell of the deal.
    const { record } = await this.records.publicMatch(id);
    if (record.slug !== slug) throw badRequest(`That match is of ${record.slug}. Send that \`slug\`.`);
    const game = rulesOf(record, this.games.find(record));
    if (!game)
      throw new ApiError('not-found', `This arena no longer loads ${slug} under rules ${record.rules}.`);
    const { players } = record;
    const player = seat === undefined ? (players.find(({ bot }) => !bot) ?? players[0]) : players[seat];
    if (!player)
      throw badRequest(
        players.length === 1
          ? 'A solo game has only `seat` 0.'
          : `That match has \`seat\` 0 to ${players.length - 1}.`,
      );
    const { daily, wallClock } = endTimeOf(record, this.days);
    return () => ({
      slug,
      deeds: deedsOf(game, record)(player.seat),
      facts: { daily },
      wallClockComplete: wallClock,
    });
  }
}

function givenDeeds({ slug, deeds }: requests.TryBody): Completion {
  const loaded = loadDeeds(deeds);
  if (!loaded.ok) throw badRequest(`\`deeds\` cannot be read. ${describeAll(loaded.errors)}`);
  return { slug, deeds: loaded.deeds };
}
