import { resolve } from 'node:path';
import type { DuelSide, DuelView } from '@parlor/client';
import type { SprtSettings } from '@parlor/ratings';
import { EXIT, misuse, saveJson, tell } from '@parlor/runner';
import { print, Progress } from '../output';
import type { Contest, ContestFlags, Side } from '../playing/contest';
import type { SavedSeat } from '../playing/journal';
import { duelLink } from '../arena/target-arena';
import { attemptsOf } from '../playing/usage';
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

const placeOf = ({ duel, token, code }: DuelSide): SavedSeat => ({ id: duel, token, code });

/** Plays a duel to its end, and prints what it found. */
export async function playDuel(contest: Contest, flags: DuelFlags, hasModel: boolean): Promise<void> {
  const { arena, game, journal, sides, bot } = contest;
  const [host, guest] = sides;
  const { assist, pairs, parallel, seed, publicSeed, maxMoves, option: options } = flags;
  if (game.seats === 1 && maxMoves === undefined)
    throw misuse(
      `${game.name} is a solo game. Give --max-moves, and the scores are compared after that many.`,
    );
  const adjust = (flags.luck ?? hasModel) && (await luckAdjuster(game, flags));
  // The arena tests the lead of the duel's creator, which a house bot cannot be.
  const sprt = typeof flags.sprt === 'object' && host.index === 1 ? turnedSprt(flags.sprt) : flags.sprt;
  const terms = { slug: game.slug, assist, pairs, parallel, sprt, seed, publicSeed, maxMoves, bot, options };
  const first = await journal.place(0, async (idempotencyKey) => {
    const body = { ...host.introduction, ...terms, opponent: guest ? ('open' as const) : ('bot' as const) };
    return placeOf(await host.parlor.createDuel(body, { idempotencyKey }));
  });
  const second =
    guest &&
    (await journal.place(1, async (idempotencyKey) => {
      const body = { ...guest.introduction, code: first.code };
      return placeOf(await guest.parlor.joinDuel(first.id, body, { idempotencyKey }));
    }));
  const length = `${sprt ? 'up to ' : ''}${pairs} ${pairs === 1 ? 'pair' : 'pairs'} of ${game.name}`;
  tell(`${journal.resumed ? 'Resuming' : 'Starting'} a duel of ${length}: ${duelLink(arena, first.id)}`);

  const report = (view: DuelView): Report =>
    reportOf(view, host.index, [journal.totals(0), journal.totals(1)], arena, {
      givenUp: journal.givenUp,
      attempts: attemptsOf(journal),
    });
  const progress = new Progress();
  const play = ({ parlor, runner }: Side, { id, token }: SavedSeat): Promise<DuelView> =>
    parlor.duelSide({ duel: id, token }).play(runner.choose, {
      maxRefusals: Infinity,
      onGameOver: runner.leave,
      onChange: (view) => progress.show(standingLine(report(view))),
    });
  const last = await contest
    .together([play(host, first), ...(guest && second ? [play(guest, second)] : [])])
    .finally(() => progress.clear());

  const raw = report(last);
  const adjusted = { ...raw, ...(adjust && (await adjust(host, last, raw))) };
  const found = {
    ...adjusted,
    gate: flags.requireLead === undefined ? null : gateOf(adjusted, flags.requireLead),
  };
  const file = resolve(flags.dataDir, 'reports', `${first.id}.json`);
  saveJson(file, found);
  print(flags, found, () => reportText(found, file));
  if (found.gate?.passed !== false) return;
  if (flags.json) tell(gateLine(found, found.gate));
  process.exitCode = EXIT.failed;
}
