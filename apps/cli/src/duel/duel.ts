import { resolve } from 'node:path';
import type { DuelSide } from '@parlor/client';
import type { SprtSettings } from '@parlor/ratings';
import { EXIT, misuse, type Place, playLeague, saveJson, tell } from '@parlor/runner';
import { print, Progress } from '../output';
import { type Contest, type ContestFlags, spendingOf } from '../playing/contest';
import { duelLink } from '../arena/target-arena';
import { tellListedPrices } from '../playing/usage';
import { judgingMeanwhile, profilesAt } from '../profiles/at-arena';
import { judgingEnds } from '../profiles/judges';
import { standingsOf } from '../standings';
import { progressShower } from '../competition/wording';
import { gateOf, type Report, reportOf, turnedSprt } from './report';
import { gateLine, reportText } from './wording';

export interface DuelFlags extends ContestFlags {
  readonly pairs: number;
  readonly parallel: number;
  readonly sprt?: boolean | SprtSettings | undefined;
  readonly seed?: string;
  readonly publicSeed?: string;
  readonly maxMoves?: number;
  readonly luck?: boolean;
  readonly requireLead?: number;
}

const placeOf = ({ duel, token, code }: DuelSide): Place => ({ id: duel, token, code });

/** Plays a duel to its end, and prints what it found. */
export async function playDuel(contest: Contest, flags: DuelFlags): Promise<void> {
  const { arena, game, resume, books, playing, bot } = contest;
  const [host, guest] = contest.here;
  const { assist, pairs, parallel, seed, publicSeed, maxMoves, option: options } = flags;
  if (game.seats === 1 && maxMoves === undefined)
    throw misuse(
      `${game.name} is a solo game. Give --max-moves, and the scores are compared after that many.`,
    );
  // The arena tests the lead of the duel's creator, which a house bot cannot be.
  const sprt = typeof flags.sprt === 'object' && host.index === 1 ? turnedSprt(flags.sprt) : flags.sprt;
  const terms = { slug: game.slug, assist, pairs, parallel, sprt, seed, publicSeed, maxMoves, bot, options };
  const first = await resume.place('0', async (once) => {
    const body = { ...host.introduction, ...terms, opponent: guest ? ('open' as const) : ('bot' as const) };
    return placeOf(await host.parlor.createDuel({ ...body, sharedDeals: true }, once));
  });
  const second =
    guest &&
    (await resume.place('1', async (once) => {
      const body = { ...guest.introduction, code: first.code };
      return placeOf(await guest.parlor.joinDuel(first.id, body, once));
    }));
  const length = `${sprt ? 'up to ' : ''}${pairs} ${pairs === 1 ? 'pair' : 'pairs'} of ${game.name}`;
  tell(`${contest.resumed ? 'Resuming' : 'Starting'} a duel of ${length}: ${duelLink(arena, first.id)}`);
  tellListedPrices(contest.players);

  const [{ parlor }, league] = [host, first.id];
  const tokens = new Map([[String(host.index), first.token]]);
  if (guest && second) tokens.set(String(guest.index), second.token);
  const progress = new Progress();
  const onChange = progressShower(progress, books, flags.budget);
  // Without either player, nothing is left to play.
  const onFailure = (_key: string, error: Error): void => playing.abandon(error);
  const play = playLeague(playing, { parlor, league, tokens, onChange, onFailure });
  await judgingMeanwhile({ parlor, league }, play, flags.judgeDeals).finally(() => progress.clear());

  const report = reportOf(await parlor.watchDuel(league), await standingsOf(parlor, league, flags.luck), {
    ...{ arena, creator: host.index, givenUp: books.givenUp },
    spending: [spendingOf(contest, 0), spendingOf(contest, 1)],
  });
  // A duel that its budget cut short neither passes nor fails.
  const required = playing.budgetSpent ? undefined : flags.requireLead;
  const found: Report = {
    ...report,
    ...(flags.judgeDeals !== 0 &&
      (await profilesAt({ parlor, league }, judgingEnds({ judgeDeals: flags.judgeDeals })))),
    ending: playing.budgetSpent ? 'budget' : report.ending,
    gate: required === undefined ? null : gateOf(report, required),
    attempts: contest.attempts(),
    spent: books.spent,
    budget: flags.budget ?? null,
  };
  const file = resolve(flags.dataDir, 'reports', `${first.id}.json`);
  saveJson(file, found);
  print(flags, found, () => reportText(found, file));
  if (found.gate?.passed !== false) return;
  if (flags.json) tell(gateLine(found, found.gate));
  process.exitCode = EXIT.failed;
}
