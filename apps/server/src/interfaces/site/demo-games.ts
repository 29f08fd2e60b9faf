import { Injectable } from '@nestjs/common';
import { type Bot, botsOf, type GameModule } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { checked } from '../../platform/http/fields';
import { PeriodicTasks } from '../../platform/scheduling/periodic-tasks';
import { Shutdown } from '../../platform/scheduling/shutdown';
import { Settings } from '../../platform/settings/settings';
import { Games } from '../../play/games/games';
import { MatchFactory } from '../../play/lobby/match-factory';
import type { Draft } from '../../play/match-state/draft';
import { hasEnded } from '../../play/match-state/match';
import { termsFor } from '../../play/match-state/terms';
import { MatchStore } from '../../play/match-store/match-store';
import { botPlayer, BotMoves } from '../../play/moves/bot-moves';
import { MatchLists } from '../../play/views/match-lists';
import { ResultLists } from '../../results/ledger/result-lists';
import { ListQuery } from '../../play/matches/requests';
import { ResultsQuery } from '../../results/ledger/requests';

/** A library has hundreds of games. */
const OUTSIDE_SHOWN = 3;
const LABEL = 'demo';
/** Of each game, for each of its tables. */
const FINISHED_AT_ONCE = 4;
/** So that a new table has something on it. */
const HEAD_START = 12;
/** A solo game may never end by itself. */
const MOST_MOVES = 300;

/** Every way to seat two bots in turn, with no bot against itself unless it is the only one. */
function lineUps(seats: number, bots: readonly Bot[]): Bot[][] {
  if (seats === 1) return bots.map((bot) => [bot]);
  return bots.flatMap((first) =>
    bots
      .filter((second) => second !== first || bots.length === 1)
      .map((second) => Array.from({ length: seats }, (_, seat) => (seat % 2 === 0 ? first : second))),
  );
}

/** House bots playing each other, slowly enough to watch. Only `parlor demo` begins it. */
@Injectable()
export class DemoGames {
  private readonly opened = new Map<GameModule, number>();

  constructor(
    private readonly games: Games,
    private readonly settings: Settings,
    private readonly matchFactory: MatchFactory,
    private readonly store: MatchStore,
    private readonly botMoves: BotMoves,
    private readonly matchLists: MatchLists,
    private readonly resultLists: ResultLists,
    private readonly periodicTasks: PeriodicTasks,
    private readonly shutdown: Shutdown,
  ) {}

  /** Resolves once there is something to watch and to replay. */
  begin(paceMs: number): Promise<void> {
    const begun = this.setUp(paceMs);
    // Its caller is told of a failure.
    this.shutdown.waitFor(begun.catch(() => undefined));
    return begun;
  }

  private async setUp(paceMs: number): Promise<void> {
    const outside = this.games.all.filter((game) => game.outside && botsOf(game).length > 0);
    const games = [...this.games.all.filter((game) => !game.outside), ...outside.slice(0, OUTSIDE_SHOWN)];
    for (const game of games) await this.setTables(game, paceMs);
    for (const game of games) await this.fillLedger(game);
  }

  /** A game gets one table if it is solo and otherwise two, and more only to finish what an earlier run left. */
  private async setTables(game: GameModule, paceMs: number): Promise<void> {
    const left = await this.leftRunning(game);
    const tables = Math.min(game.facts.seats, 2);
    for (let table = 0; table < Math.max(tables, left.length); table++) {
      let id = left[table] ?? (await this.open(game, botsOf(game), HEAD_START));
      this.periodicTasks.every('demo', paceMs, async () => {
        const match = await this.store.change(id, (draft) => this.advance(draft, 1));
        if (hasEnded(match) && table < tables) id = await this.open(game, botsOf(game), 0);
      });
    }
  }

  private async fillLedger(game: GameModule): Promise<void> {
    const wanted = FINISHED_AT_ONCE * Math.min(game.facts.seats, 2);
    const { results } = await this.resultLists.page(
      checked(ResultsQuery, { slug: game.facts.slug, limit: wanted }),
    );
    const quick = botsOf(game).filter(({ costly }, place) => place === 0 || !costly);
    for (let count = results.length; count < wanted && !this.shutdown.begun; count++)
      await this.open(game, quick, Infinity);
  }

  private async leftRunning(game: GameModule): Promise<string[]> {
    const query = checked(ListQuery, { slug: game.facts.slug, limit: LIMITS.pageSize });
    const { games } = await this.matchLists.list('playing', query);
    const ours = games.filter(({ players }) => players.every(({ bot }) => bot));
    const matches = await Promise.all(ours.map((listed) => this.store.read(listed.game)));
    return matches.filter((match) => match.game).map(({ id }) => id);
  }

  private async open(game: GameModule, bots: readonly Bot[], moves: number): Promise<string> {
    const count = this.opened.get(game) ?? 0;
    this.opened.set(game, count + 1);
    const choices = lineUps(game.facts.seats, bots);
    const players = (choices[count % choices.length] ?? []).map((bot) => ({
      ...botPlayer(bot),
      label: LABEL,
    }));
    const { id } = await this.matchFactory.create({
      game,
      terms: termsFor(game, this.settings, {}),
      players,
    });
    await this.store.change(id, (draft) => this.advance(draft, moves));
    return id;
  }

  private async advance(draft: Draft, moves: number): Promise<void> {
    for (let made = 0; made < moves && !hasEnded(draft.match) && !this.shutdown.begun; made++) {
      const { resignation, facts } = draft.requireGame();
      if (facts.seats > 1 || draft.match.position.version <= MOST_MOVES) await this.botMoves.moveOnce(draft);
      else if (resignation) await draft.move(0, resignation);
      else await draft.concede('resign', 0);
    }
  }
}
