/** The rules of a config that its shape cannot state. */
import { quote, slipsIn } from '@parlor/game-kit';
import { suggest, type Finding } from '../diagnostic';
import { own } from '../expression/expression';
import { formatDoubt } from '../format';
import { Names } from './check-names';
import type { LoadOptions } from './context';
import { keyOf } from './merge';
import { appliesIn, BOARD_ID, SECTIONS } from './schema';
import type { Config, EntryOf, Leaderboard, Section } from './schema';

const error = (field: string | null, message: string, fix: string): Finding => ({
  path: field === null ? [] : [field],
  message,
  fix,
});
const warning = (...parts: Parameters<typeof error>): Finding => ({ ...error(...parts), warning: true });

function* checkIgnored(holder: object): Iterable<Finding> {
  for (const field of ['postCompletion', 'checklists']) {
    if (field in holder)
      yield { ...warning(field, `${field} has no effect here.`, 'It can be removed.'), at: 'key' };
  }
}

function* checkBoard(board: Leaderboard, { slug, place = 'game' }: LoadOptions): Iterable<Finding> {
  const prefix = `game-${slug ?? BOARD_ID.exec(board.stableID)?.[1] ?? 'SLUG'}:`;
  if (!BOARD_ID.test(board.stableID) || !board.stableID.startsWith(prefix) || board.stableID === prefix) {
    const name = board.stableID.replace(/^[^:]*:/, '') || 'NAME';
    const message = `A leaderboard's stableID must be "${prefix}" and then a name.`;
    yield error('stableID', message, `Write "${prefix}${name}".`);
  }
  if (board.championsLeague && place !== 'game') {
    yield error('championsLeague', "championsLeague works only in a game's config.", 'Move the board there.');
  }
  if (board.championsLeague && board.rotation) {
    yield error(
      'championsLeague',
      'championsLeague works only on a daily board.',
      'Remove it or "rotation".',
    );
  }
  yield* checkIgnored(board);
}

function* checkSource(entry: {
  deedID?: string;
  valueExp?: string;
  formatString?: string;
}): Iterable<Finding> {
  if (entry.deedID !== undefined) return;
  if (entry.valueExp === undefined) {
    yield warning(null, 'This entry never has a value.', 'Add "deedID" or "valueExp".');
  } else if (entry.formatString?.includes('%TD')) {
    yield warning('formatString', '%TD has no deed to take its text from.', 'Add "deedID".');
  }
}

type Check<S extends Section> = (entry: EntryOf<S>, options: LoadOptions) => Iterable<Finding>;

const CHECKS: { readonly [S in Section]: Check<S> } = {
  leaderboards: (board, options) => [...checkBoard(board, options), ...checkSource(board)],
  puzzleAggregateStats: checkSource,
  userAggregateStats: checkSource,
  userStatDisplays: (display) =>
    (['displayID', 'order'] as const)
      .filter((field) => (display[field] ?? 0) < 0)
      .map((field) => warning(field, `A negative ${field} is kept for built-in stats.`, 'Use 0 or more.')),
  persistedDeeds: (deed) =>
    keyOf('persistedDeeds', deed) === undefined
      ? [error(null, 'This deed has no id to be kept under.', 'Add "stableID" or "deedID".')]
      : checkSource(deed),
  completionTable: () => [],
  completionSidebar: (item) =>
    (item.display ?? item.secondaryName ?? item.displayName) === undefined
      ? [error(null, 'This item has no label.', 'Add "displayName".')]
      : checkSource(item),
  completionNotables: () => [],
};

function* checkEntry<S extends Section>(
  section: S,
  entry: EntryOf<S>,
  options: LoadOptions,
): Iterable<Finding> {
  yield* CHECKS[section](entry, options);
  const { formatString } = entry as { formatString?: string };
  const doubt = formatString === undefined ? undefined : formatDoubt(formatString);
  if (doubt) yield warning('formatString', doubt.message, doubt.fix);
  if (keyOf(section, entry) === '__proto__') yield error(null, '"__proto__" cannot be an id.', 'Rename it.');
}

function* checkRepeat(section: Section, entry: EntryOf<Section>, seen: Set<unknown>): Iterable<Finding> {
  const key = 'displayID' in entry ? entry.displayID : keyOf(section, entry);
  if (key !== undefined && seen.has(key)) {
    const fix = 'Give each its own id.';
    yield 'displayID' in entry
      ? warning('displayID', `An earlier display has the displayID ${key}.`, fix)
      : warning('stableID', `This replaces an earlier entry with the duplicate id ${quote(key)}.`, fix);
  }
  seen.add(key);
}

function* checkSettings(forced: object, { settings }: LoadOptions): Iterable<Finding> {
  if (!settings) return;
  for (const [name, value] of Object.entries(forced)) {
    const path = ['forceGameSettings', name];
    const values = own(settings, name);
    if (!values) {
      const fix = suggest(name, Object.keys(settings));
      yield { path, at: 'key', warning: true, message: `This game has no setting ${quote(name)}.`, fix };
    } else if (!values.includes(name === 'bot' && typeof value === 'string' ? slipsIn(value).base : value)) {
      yield {
        path,
        message: `${name} cannot be ${quote(value)}.`,
        fix: `Use ${values.map(quote).join(' or ')}.`,
      };
    }
  }
}

/** `config` has only the entries whose shape is right. Its lists have holes where the others were. */
export function checkEntries(config: Config, options: LoadOptions): Finding[] {
  const findings = [...checkIgnored(config), ...checkSettings(config.forceGameSettings ?? {}, options)];
  const { place = 'game' } = options;
  for (const section of [...SECTIONS, 'forceGameSettings'] as const) {
    if (!config[section] || appliesIn(place, section)) continue;
    const home = section === 'forceGameSettings' ? "a day's front matter" : "the game's config";
    const message = `${section} has no effect in a ${place}'s config.`;
    findings.push({ ...warning(section, message, `Move it to ${home}.`), at: 'key' });
  }
  const names = new Names(config, options);
  for (const section of SECTIONS) {
    const seen = new Set<unknown>();
    config[section]?.forEach((entry: EntryOf<Section>, index) => {
      for (const finding of [
        ...checkEntry(section, entry, options),
        ...checkRepeat(section, entry, seen),
        ...names.check(section, entry),
      ]) {
        findings.push({ ...finding, path: [section, index, ...finding.path] });
      }
    });
  }
  return findings;
}
