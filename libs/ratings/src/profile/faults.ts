// What a profile says first. Each sentence gives counts of what happened, and claims nothing beyond them.
import type { PlayerProfile } from '@parlor/protocol';
import { sum } from '../fit/counts';
import { amountText, shareText } from '../wording';
import { lineIn, type Sheet } from './sheet';
import { countText, timesText } from './words';

const FAULTS_SHOWN = 3;
/** With fewer, a trait's count says nothing even of the games that were seen. */
const FEWEST_CHANCES = 10;
/** Rarer refusals than this, for each decision, are slips. */
const HABITUAL = 0.01;
/** A refused answer is a certain fault, and a few in a row lose the game. It outweighs so many judged mistakes. */
const REFUSAL_WEIGHT = 4;
/** A rate stands out at this many times that of the other players. */
const STANDS_OUT = 1.5;

type Described = Omit<PlayerProfile, 'faults'>;
type Kind = PlayerProfile['kinds'][number];

/** A trait past the game's line. Unless its whole interval is, that is said only of the games that were seen. */
function traitFaults({ name, style }: Described, { facts }: Sheet): string[] {
  return style.flatMap(({ trait, label, isShare, of, value: { mean, low, high } }) => {
    const { words, above = Infinity, below = -Infinity } = facts.style?.[trait]?.fault ?? {};
    const isShown = (low ?? -Infinity) > above || (high ?? Infinity) < below;
    const isSeen = of >= FEWEST_CHANCES && (mean > above || mean < below);
    if (words === undefined || !(isShown || isSeen)) return [];
    const amount = isShare ? `${shareText(mean)} of ${amountText(of)}` : `${amountText(mean)} a game`;
    return `${name} ${words}${isShown ? '' : ' in these games'} (${label}: ${amount}).`;
  });
}

function kindFault({ name, decisions, meanLoss }: Described, { words, count, loss }: Kind): string {
  const lost = decisions * (meanLoss ?? 0);
  const part = count > 1 && loss > 0 ? `, for ${shareText(loss / lost)} of its judged loss` : '';
  return `${name} ${words} ${timesText(count)} in ${countText(decisions, 'decision')}${part}.`;
}

function refusalFault({ name, games, badAnswers, misunderstandings }: Described): string {
  const [first] = misunderstandings ?? [];
  if (!first) return `${name} had ${countText(badAnswers, 'answer')} refused in ${countText(games, 'game')}.`;
  const where = `in ${first.games} of its ${countText(games, 'game')}`;
  const reason = first.count > 1 ? 'for one reason' : 'with';
  return `${name} had ${countText(first.count, 'answer')} refused, ${where}, ${reason}: “${first.cause}”`;
}

function standsOut({ kind, rate }: Kind, others: readonly Sheet[]): boolean {
  const figures = others.flatMap((other) => lineIn(other, 'kind', kind ?? '')?.figure ?? []);
  return (
    rate.mean * sum(figures.map(({ size }) => size)) > STANDS_OUT * sum(figures.map(({ total }) => total))
  );
}

/** `others` are the other players of the same game. */
export function faultsOf(profile: Described, sheet: Sheet, others: readonly Sheet[]): string[] {
  const { games, judged, decisions, badAnswers, misunderstandings } = profile;
  const kinds = profile.kinds.filter(({ kind }) => kind !== null);
  const faults = (kinds.length > 0 ? kinds : profile.kinds)
    .slice(0, 2)
    .map((kind) =>
      kindFault(profile, kind.kind === null ? { ...kind, words: 'made a serious mistake' } : kind),
    );
  const refused = misunderstandings?.[0]?.count ?? badAnswers;
  if (refused > 0) {
    // Refusals are of all its matches, and mistakes of those that are judged.
    const rate = decisions > 0 && judged > 0 ? refused / games / (decisions / judged) : Infinity;
    const [first] = kinds;
    const weight = first && standsOut(first, others) ? 1 : REFUSAL_WEIGHT;
    const leads = refused > 1 && rate >= HABITUAL && weight * rate >= (first?.rate.mean ?? 0);
    faults.splice(leads ? 0 : faults.length, 0, refusalFault(profile));
  }
  return [...traitFaults(profile, sheet), ...faults].slice(0, FAULTS_SHOWN);
}
