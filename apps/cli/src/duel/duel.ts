import { resolve } from 'node:path';
import type { DuelSide, DuelView } from '@parlor/client';
import type { SprtSettings } from '@parlor/ratings';
import { EXIT, misuse, type Place, saveJson, tell } from '@parlor/runner';
import { print, Progress } from '../output';
import { type Contest, type ContestFlags, type LocalPlayer, spendingOf } from '../playing/contest';
import { duelLink } from '../arena/target-arena';
import { tellListedPrices } from '../playing/usage';
import { gateOf } from './gate';
import { luckAdjuster } from './luck';
import { type Report, reportOf, turnedSprt } from './report';
import { gateLine, reportText, standingLine } from './wording';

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
export async function playDuel(contest: Contest, flags: DuelFlags, hasModel: boolean): Promise<void> {
  const { arena, game, resume, books, playing, bot } = contest;
  const [host, guest] = contest.here;
  const { assist, pairs, parallel, seed, publicSeed, maxMoves, option: options } = flags;
  if (game.seats === 1 && maxMoves === undefined)
    throw misuse(
      `${game.name} is a solo game. Give --max-moves, and the scores are compared after that many.`,
    );
  const adjust = (flags.luck ?? hasModel) && (await luckAdjuster(game, flags));
  // The arena tests the lead of the duel's creator, which a house bot cannot be.
  const sprt = typeof flags.sprt === 'object' && host.index === 1 ? turnedSprt(flags.sprt) : flags.sprt;
  const terms = { slug: game.slug, assist, pairs, parallel, sprt, seed, publicSeed, maxMoves, bot, options };
  const first = await resume.place('0', async (once) => {
    const body = { ...host.introduction, ...terms, opponent: guest ? ('open' as const) : ('bot' as const) };
    return placeOf(await host.parlor.createDuel(body, once));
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

  const report = (view: DuelView): Report =>
    reportOf(view, host.index, [spendingOf(contest, 0), spendingOf(contest, 1)], arena, {
      givenUp: books.givenUp,
      attempts: contest.attempts(),
    });
  const progress = new Progress();
  const onChange = (view: DuelView): void => progress.show(standingLine(report(view)));
  const play = ({ index, parlor }: LocalPlayer, { id, token }: Place): Promise<void> =>
    playing.play(String(index), (choose, how) =>
      parlor.duelSide({ duel: id, token }).play(choose, { ...how, onChange }),
    );
  await playing
    .together([play(host, first), ...(guest && second ? [play(guest, second)] : [])])
    .finally(() => progress.clear());

  const last = await host.parlor.watchDuel(first.id);
  const raw = report(last);
  const adjusted = { ...raw, ...(adjust && (await adjust(host, last, raw))) };
  // A duel that its budget cut short neither passes nor fails.
  const required = playing.budgetSpent ? undefined : flags.requireLead;
  const found = {
    ...adjusted,
    ending: playing.budgetSpent ? ('budget' as const) : adjusted.ending,
    gate: required === undefined ? null : gateOf(adjusted, required),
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
