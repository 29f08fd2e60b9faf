// A league's profiles. Nothing here is read by a verdict.
import type { GameJudging, LeagueProfiles, PlayerProfile } from '@parlor/protocol';
import { groupBy, sum } from '../fit/counts';
import { distinctBlocks, measureOf, sharesDeals } from '../verdict/blocks';
import { FILLER, type KnownMatch } from '../verdict/league-blocks';
import { comparisonOf } from './comparison';
import { faultsOf } from './faults';
import { intervalOf } from './figure';
import { misunderstandingsOf, type Refusal } from './misunderstandings';
import { type Line, lineIn, type ProfiledGame, type Sheet, sheetOf, traitIn, withId } from './sheet';
import { type Tally, WORST_SHOWN } from './tally';

export type { ProfiledGame };

export interface ProfiledMatch extends Pick<
  KnownMatch,
  'game' | 'slug' | 'block' | 'deal' | 'sides' | 'counted' | 'start' | 'play'
> {
  /** By seat. */
  readonly badAnswers: readonly number[];
  /** By seat, the moves that it chose. An arena knows these only of judged matches. */
  readonly moves?: readonly number[] | undefined;
  /** By seat, or why there are none. Absent if the match is not chosen to be judged. */
  readonly tallies?: readonly Tally[] | 'pending' | 'failed' | undefined;
  /** Only whoever ran the players has these. */
  readonly refusals?: readonly Refusal[] | undefined;
}

export interface Profiling {
  readonly games: readonly ProfiledGame[];
  readonly matches: readonly ProfiledMatch[];
  /** By side, and different for each. */
  readonly names: readonly string[];
  /** As for the verdict: whether the figures are read again and again, or play stopped on its results. */
  readonly watched: boolean;
}

const talliesIn = ({ tallies }: ProfiledMatch): readonly Tally[] | undefined =>
  typeof tallies === 'object' ? tallies : undefined;

/** The judged matches, less blocks that only repeat another, which would narrow the intervals for nothing. */
function evidenceIn(matches: readonly ProfiledMatch[]): Set<ProfiledMatch> {
  const blocks = [...groupBy(matches, ({ block }) => String(block)).values()]
    // Half a block would have its players in only some of the seats.
    .filter((own) => own.every(({ tallies }) => tallies !== undefined && tallies !== 'pending'))
    .map((own) => ({
      ...{ own, slug: '', deal: own[0]?.deal ?? 0 },
      matches: own.map(({ sides, start, play }) => ({
        players: sides.map((side) => String(side ?? FILLER)),
        ...{ start, play, result: { winner: null } },
      })),
    }));
  return new Set(distinctBlocks(blocks).flatMap(({ own }) => own));
}

function sheetsOf(game: ProfiledGame, matches: readonly ProfiledMatch[], names: readonly string[]): Sheet[] {
  const [evidence, isShared] = [evidenceIn(matches), sharesDeals(measureOf(game.facts))];
  const seats = matches.flatMap((match) =>
    match.sides.map((side, seat) => ({
      side: String(side),
      game: match.game,
      deal: String(isShared ? match.deal : match.block),
      badAnswers: match.badAnswers[seat] ?? 0,
      moves: match.moves?.[seat],
      tally: evidence.has(match) ? talliesIn(match)?.[seat] : undefined,
    })),
  );
  const bySide = groupBy(seats, ({ side }) => side);
  return names.flatMap((name, side) => {
    const sittings = bySide.get(String(side));
    return sittings ? sheetOf(name, game, sittings) : [];
  });
}

function figuresOf(sheet: Sheet, watched: boolean): Omit<PlayerProfile, 'faults'> {
  const { name, facts, sittings, lines } = sheet;
  const judged = sittings.flatMap(({ tally, ...sitting }) => (tally ? { ...sitting, ...tally } : []));
  const over = (amountOf: (tally: Tally) => number | undefined): number =>
    sum(judged.map((tally) => amountOf(tally) ?? 0));
  const all = (type: Line['type']): Line[] => lines.filter((line) => line.type === type);
  const [loss, serious] = [lineIn(sheet, 'loss')?.figure, lineIn(sheet, 'serious')?.figure];
  return {
    name,
    slug: facts.slug,
    games: new Set(sittings.map(({ game }) => game)).size,
    judged: new Set(judged.map(({ game }) => game)).size,
    deals: new Set(judged.map(({ deal }) => deal)).size,
    decisions:
      sheet.judge || facts.style
        ? over(({ decisions }) => decisions)
        : sum(sittings.map(({ moves = 0 }) => moves)),
    meanLoss: loss?.mean ?? null,
    loss: loss ? intervalOf(loss, watched, true) : null,
    serious: serious ? intervalOf(serious, watched) : null,
    kinds: all('kind')
      .filter(({ figure }) => figure.total > 0)
      .map(({ id, words, figure }) => ({
        ...{ kind: id || null, words, count: figure.total },
        loss: over(({ kinds }) => withId(kinds, id)?.loss),
        rate: intervalOf(figure, watched),
      }))
      .sort((a, b) => b.loss - a.loss || b.count - a.count),
    phases: all('phase').map(({ id, words, figure }) => ({
      ...{ phase: id, words, decisions: figure.size },
      mistakes: over(({ phases }) => withId(phases, id)?.mistakes),
      loss: intervalOf(figure, watched, true),
    })),
    style: all('trait').map(({ id, words, figure }) => ({
      ...{ trait: id, label: words, isShare: figure.isShare, of: figure.size },
      value: intervalOf(figure, watched),
      byChance: facts.style?.[id]?.byChance
        ? over((tally) => traitIn(tally, id)?.byChance) / figure.size
        : null,
    })),
    badAnswers: sum(sittings.map(({ badAnswers }) => badAnswers)),
    worst: judged
      .flatMap(({ game, worst }) => worst.map((decision) => ({ game, ...decision })))
      .sort((a, b) => b.loss - a.loss)
      .slice(0, WORST_SHOWN),
  };
}

function judgingOf({ facts, judge }: ProfiledGame, matches: readonly ProfiledMatch[]): GameJudging {
  return {
    ...{ slug: facts.slug, judge, hasStyle: facts.style !== undefined, games: matches.length },
    chosen: matches.filter(({ tallies }) => tallies).length,
    judged: matches.filter(talliesIn).length,
    pending: matches.filter(({ tallies }) => tallies === 'pending').length,
    failed: matches.filter(({ tallies }) => tallies === 'failed').length,
  };
}

export function profilesOf({ games, matches, names, watched }: Profiling): LeagueProfiles {
  const byGame = games.map((game) => {
    const own = matches.filter(({ slug, counted }) => counted && slug === game.facts.slug);
    const sheets = sheetsOf(game, own, names);
    const refusals = groupBy(
      own.flatMap(({ refusals: refused = [], sides }) =>
        refused.map((refusal) => ({ refusal, name: names[sides[refusal.seat] ?? -1] })),
      ),
      ({ name }) => name ?? FILLER,
    );
    const profiles = sheets.map((sheet): PlayerProfile => {
      const refused = refusals.get(sheet.name)?.map(({ refusal }) => refusal);
      const figures = {
        ...figuresOf(sheet, watched),
        ...(refused && { misunderstandings: misunderstandingsOf(refused) }),
      };
      const others = sheets.filter((other) => other !== sheet);
      return { ...figures, faults: faultsOf(figures, sheet, others) };
    });
    return { sheets, profiles, judging: judgingOf(game, own) };
  });
  const players = names.map((name) =>
    byGame.flatMap(({ sheets }) => sheets.filter((it) => it.name === name)),
  );
  return {
    profiles: byGame.flatMap(({ profiles }) => profiles),
    comparisons: players.flatMap((one, side) =>
      players.slice(side + 1).flatMap((other) => comparisonOf(one, other, watched) ?? []),
    ),
    judging: byGame.map(({ judging }) => judging),
  };
}
