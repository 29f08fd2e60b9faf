import { Injectable } from '@nestjs/common';
import type { GameModule } from '@parlor/game-kit';
import { Arena, sha256 } from '../../platform/arena/arena';
import { isOutage } from '../../platform/database/faults';
import { Log } from '../../platform/observability/log';
import { Games } from '../../play/games/games';
import { MatchFactory } from '../../play/lobby/match-factory';
import { AlreadyClaimed } from '../../play/match-state/draft';
import type { Player } from '../../play/match-state/match';
import { botPlayer, BotMoves } from '../../play/moves/bot-moves';
import { lineupOf } from '../schedule/blocks';
import { isVeiled } from '../schedule/deals';
import { blocksToAdvance } from '../schedule/next-blocks';
import { type Competition, type CompetitionBlock, playerOf, sidesOf } from './competition';
import { claimKey } from './director.queries';
import { Silences } from './silences';

/** A competition's matches stay sealed until the director unseals them. */
const FOR_EVER = new Date('9999-01-01T00:00:00Z');

/** Starts the matches that a competition's schedule calls for. */
@Injectable()
export class MatchStarter {
  constructor(
    private readonly games: Games,
    private readonly matchFactory: MatchFactory,
    private readonly botMoves: BotMoves,
    private readonly silences: Silences,
    private readonly arena: Arena,
    private readonly log: Log,
  ) {}

  /** Says whether any has started. A match that cannot be made holds up no other, and is tried at the next step. */
  async startDue(competition: Competition): Promise<boolean> {
    const { row } = competition;
    const playable = competition.blocks.filter(({ event }) => this.games.find(event.terms));
    const silent = await this.silences.in(competition);
    const starts = blocksToAdvance({ ...competition, blocks: playable, silent }).map((block) =>
      this.start(competition, block).then(
        () => true,
        (error: unknown) => {
          if (isOutage(error)) throw error;
          if (error instanceof AlreadyClaimed) return true;
          this.log.failure('A match of a duel or league could not start', error, { duel: row.id });
          return false;
        },
      ),
    );
    return (await Promise.all(starts)).includes(true);
  }

  private async start(competition: Competition, block: CompetitionBlock): Promise<void> {
    const [{ terms, ownDeals }, leg] = [block.event, block.matches.length];
    const game = this.games.find(terms) as GameModule;
    const secret = this.secretOf(competition, block);
    const match = await this.matchFactory.create({
      game,
      terms: isVeiled(game, block, leg) ? { ...terms, veiled: true } : terms,
      players: lineupOf(block, leg).map((side) => this.playerFor(competition, game, side)),
      shared: { secret: ownDeals ? sha256(`${secret} ${block.id} ${leg}`) : secret, sealedUntil: FOR_EVER },
      // With no commitment in common, this is how their records show that they belong together.
      entropy: ownDeals ? block.dealName : undefined,
      claims: [
        { key: claimKey(competition.row.id, block.id, leg), seat: 0, fingerprint: null, expiresAt: null },
      ],
    });
    this.botMoves.takeUp(match);
  }

  /** A league's house bot has no version, since each game has its own. */
  private playerFor({ row }: Competition, game: GameModule, side: number | null): Player {
    const stored = side === null ? undefined : sidesOf(row)[side];
    const player = stored && playerOf(stored);
    if (player && (player.bot === null || row.kind === 'duel')) return player;
    const bot = botPlayer(this.games.botNamed(game, player?.bot ?? undefined));
    return { ...bot, name: player?.name ?? bot.name };
  }

  private secretOf({ row, plan }: Competition, { deal, dealName }: CompetitionBlock): string {
    if (plan.publicSeed !== undefined) return sha256(JSON.stringify([plan.publicSeed, dealName]));
    // Keyed by the arena, so that even the caller who chose a duel's `seed` cannot work out a deal.
    return this.arena.derive('deal', row.dealKey, row.kind === 'duel' ? deal : dealName).toString('hex');
  }
}
