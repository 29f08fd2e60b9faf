import { Injectable } from '@nestjs/common';
import { forceSettings } from '@parlor/augmentations';
import { type GameModule, quote } from '@parlor/game-kit';
import type { Assist, requests } from '@parlor/protocol';
import { Arena } from '../../platform/arena/arena';
import { Database } from '../../platform/database/database';
import { badRequest } from '../../platform/http/api-error';
import type { ConfigSet } from '../configs/config-set';
import { Configs } from '../configs/configs';
import { Days } from '../configs/days';
import { AlreadyClaimed, type Claim } from '../match-state/draft';
import type { Player, Match, MatchTerms } from '../match-state/match';
import type { RequestedTerms } from '../match-state/terms';
import type { NewMatch } from './match-factory';

/** How long a first attempt's claim outlives its day, so that no server's clock can let a second one in. */
const CLAIM_MARGIN_MS = 86_400_000;

/** What the day's puzzle and the chosen variant make of a new match. */
export interface ResolvedOptions extends Pick<NewMatch, 'shared' | 'claims'> {
  readonly requested: RequestedTerms;
  readonly bot: string | undefined;
}

/** The options that a day's front matter can fix. `locked` has those that it did. */
export interface LockableOptions {
  readonly assist: Assist | undefined;
  readonly bot: string | undefined;
}

type Forced = LockableOptions & Pick<MatchTerms, 'locked'>;

function forced(configSet: ConfigSet, { assist, bot }: Partial<LockableOptions>): Forced {
  const { settings, locked } = forceSettings(configSet.merged(), { assist, bot });
  const fixed = Object.entries(settings).filter(([name]) => locked.includes(name));
  return { locked: Object.fromEntries(fixed), ...settings };
}

function checkVariant({ variants }: ConfigSet, slug: string, variant: string | undefined): void {
  if (variant === undefined || variants.includes(variant)) return;
  throw badRequest(
    variants.length === 0
      ? `There is no variant ${quote(variant)}: ${slug} has none. Leave \`variant\` out.`
      : `\`variant\` must be one of ${variants.join(', ')}, not ${quote(variant)}.`,
  );
}

@Injectable()
export class MatchOptions {
  constructor(
    private readonly configs: Configs,
    private readonly days: Days,
    private readonly arena: Arena,
    private readonly database: Database,
  ) {}

  /** What today's puzzle makes of the caller's options, for every way of starting a match. */
  async force(game: GameModule, options: Partial<LockableOptions>): Promise<Forced> {
    return forced(await this.configs.current(game.facts.slug, this.days.today()), options);
  }

  /** Settles a created match's options, and calls `open` with them. */
  async open(
    game: GameModule,
    body: requests.CreateBody,
    player: Player,
    open: (setting: ResolvedOptions) => Promise<Match>,
  ): Promise<Match> {
    const { slug } = game.facts;
    const day = this.days.today();
    const configSet = await this.configs.current(slug, day);
    checkVariant(configSet, slug, body.variant);
    const { bot, ...options } = forced(configSet, body);
    const requested = { variant: body.variant, ...options };
    if (!body.daily) return open({ requested, bot });
    if (body.options !== undefined && Object.keys(body.options as object).length > 0) {
      throw badRequest("`daily` takes no `options`: everyone plays the day's seed on the same terms.");
    }
    if ((body.seats ?? game.facts.seats) > 1) {
      throw badRequest(
        "`daily` is only for a solo game: a shared deal would show you the other seat's secrets.",
      );
    }

    const secret = this.arena.derive('daily', slug, day).toString('hex');
    const shared = { secret, sealedUntil: new Date(this.days.endOf(day)) };
    const attempt = (claims: Claim[]): Promise<Match> =>
      open({ requested: { ...requested, daily: day, firstAttempt: claims.length > 0 }, bot, shared, claims });
    const key = player.agent && `daily:${slug}:${day}:${player.agent}`;
    // The claim decides. Asking first only spares most later attempts a failed commit.
    if (!key || (await this.database.prisma.claim.findUnique({ where: { key } }))) return attempt([]);
    const expiresAt = new Date(this.days.endOf(day) + CLAIM_MARGIN_MS);
    return attempt([{ key, seat: 0, fingerprint: null, expiresAt }]).catch((error: unknown) => {
      if (error instanceof AlreadyClaimed) return attempt([]);
      throw error;
    });
  }
}
