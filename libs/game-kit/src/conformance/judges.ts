import { decisionAt } from '../analysis';
import type { Deed, GameModule, Judge, Step } from '../game';
import { isRecord } from '../input';
import { keyOf } from '../move-key';
import { Random } from '../random';
import { traitCounts } from '../style';
import type { Valuation } from '../valuation';
import { demand, isSlug, isText } from './facts';
import { checkJson, show } from './json';
import { checkRepeatable } from './position';
import { Fault } from './report';
import type { Trial } from './trial';

/** Each is stored for every move that is judged, or shown for every player. */
const LIMITS = { words: 200, comment: 300, entries: 30, hindsight: 100 };

function demandWords(name: string, words: unknown): void {
  demand(
    isText(words) && words.length <= LIMITS.words,
    name,
    `text of up to ${LIMITS.words} characters`,
    words,
  );
}

function entriesOf(name: string, table: unknown = {}): [string, unknown][] {
  demand(isRecord(table), name, 'an object', table);
  const entries = Object.entries(table);
  demand(
    entries.length <= LIMITS.entries,
    `The number of ${name}`,
    `at most ${LIMITS.entries}`,
    entries.length,
  );
  for (const [id] of entries)
    demand(isSlug(id), `An id in ${name}`, 'lower-case words joined by hyphens', id);
  return entries;
}

function checkJudgeFacts(game: GameModule, judge: unknown): void {
  demand(isRecord(judge), 'judge', 'an object with name, version, depth, unit, serious and value', judge);
  demand(!game.winChances, 'winChances', 'left out of a game that has a judge', 'a function');
  for (const name of ['name', 'version', 'depth', 'unit']) demandWords(`judge.${name}`, judge[name]);
  const { serious, value, partial = false, hindsight = 0 } = judge;
  demand(Number.isFinite(serious) && Number(serious) > 0, 'judge.serious', 'a number above 0', serious);
  demand(typeof value === 'function', 'judge.value', 'a function', value);
  demand(typeof partial === 'boolean', 'judge.partial', 'true or false', partial);
  const fits = Number.isInteger(hindsight) && Number(hindsight) >= 0 && Number(hindsight) <= LIMITS.hindsight;
  demand(fits, 'judge.hindsight', `a whole number up to ${LIMITS.hindsight}`, hindsight);
  const hasSecrets = game.redeal !== undefined || game.movers !== undefined;
  demand(
    !hindsight || !hasSecrets,
    'judge.hindsight',
    'left out of a game with secrets or sealed moves',
    hindsight,
  );
  for (const table of ['kinds', 'phases'])
    for (const [id, words] of entriesOf(`judge.${table}`, judge[table]))
      demandWords(`judge.${table}.${id}`, words);
}

function checkTrait({ facts }: GameModule, name: string, trait: unknown): void {
  demand(isRecord(trait), name, '{label, deed}', trait);
  demandWords(`${name}.label`, trait.label);
  for (const field of ['deed', ...['of', 'byChance'].filter((it) => it in trait)]) {
    const id = trait[field];
    demand(
      isText(id) && Object.hasOwn(facts.deeds ?? {}, id),
      `${name}.${field}`,
      'an id in facts.deeds',
      id,
    );
  }
  const { fault } = trait;
  if (fault === undefined) return;
  demand(isRecord(fault), `${name}.fault`, '{words, above} or {words, below}', fault);
  demandWords(`${name}.fault.words`, fault.words);
  const bounds = [fault.above, fault.below].filter((bound) => bound !== undefined);
  demand(
    bounds.length === 1 && bounds.every(Number.isFinite),
    `${name}.fault`,
    'given one number, as above or as below',
    fault,
  );
}

/** What can be checked of a judge and of the traits of style without playing. */
export function checkProfileParts(game: GameModule): void {
  if (game.judge !== undefined) checkJudgeFacts(game, game.judge);
  for (const [id, trait] of entriesOf('facts.style', game.facts.style))
    checkTrait(game, `facts.style.${id}`, trait);
}

export function checkTraits({ facts }: GameModule, deeds: readonly Deed[]): void {
  const counts = traitCounts(facts, deeds);
  for (const [id, { deed, of, byChance }] of Object.entries(facts.style ?? {})) {
    const fault = (what: string): Fault => new Fault('review', `The trait ${show(id)} ${what}.`);
    for (const { id: used, value } of deeds.filter((it) => [deed, of, byChance].includes(it.id))) {
      if (value !== null && typeof value !== 'number' && typeof value !== 'boolean')
        throw fault(
          `counts the deed ${show(used)}, which is ${show(value)} and not a number, a boolean or null`,
        );
    }
    const counted = counts[id];
    if (counted && of !== undefined && (counted.count < 0 || counted.count > counted.of))
      throw fault(`is a share, but comes to ${counted.count} of ${counted.of}`);
  }
}

function faultOf({ game }: Trial, judge: Judge, step: Step, valuation: Valuation): string | null {
  const { loss, better, kind, phase, chance, betterChance, comment } = valuation;
  if (!Number.isFinite(loss) || loss < 0) return 'a loss that is not a number from 0';
  if (kind !== undefined && !Object.hasOwn(judge.kinds ?? {}, kind))
    return 'a kind that is not in judge.kinds';
  if (phase !== undefined && !Object.hasOwn(judge.phases ?? {}, phase))
    return 'a phase that is not in judge.phases';
  if (
    [chance, betterChance].some((it) => it !== undefined && !(typeof it === 'number' && it >= 0 && it <= 1))
  )
    return 'a chance that is not from 0 to 1';
  if (comment !== undefined && !(isText(comment) && comment.length <= LIMITS.comment))
    return `a comment that is not text of up to ${LIMITS.comment} characters`;
  if (better === undefined)
    return loss >= judge.serious || kind !== undefined ? 'a mistake with no better move' : null;
  const parsed = game.parse(better);
  if (!parsed.ok || !game.apply(step.before, step.seat, parsed.move).ok)
    return 'a better move that cannot be played';
  return loss > 0 && keyOf(better) === keyOf(step.move) ? 'a better move that is the played one' : null;
}

/** Asks the judge about one move, which `later` followed. It is a costly check. */
export function checkValuation(trial: Trial, step: Step, later: readonly object[]): void {
  const { game, seed } = trial;
  const { judge } = game;
  if (!judge) return;
  checkRepeatable(step.before, 'judge.value', (before) => {
    const decision = decisionAt(game, { ...step, before }, new Random(seed, 'judges'));
    const valuation = judge.value(decision, step.move, later.slice(0, judge.hindsight ?? 0));
    if (!valuation) return null;
    const fault = faultOf(trial, judge, step, valuation);
    if (fault !== null)
      throw new Fault('judge', `For ${show(step.move)}, the judge gave ${fault}: ${show(valuation)}.`);
    // A field that is undefined is as good as one that is left out.
    const given = Object.fromEntries(Object.entries(valuation).filter(([, value]) => value !== undefined));
    checkJson(given, 'The valuation');
    return given;
  });
}
