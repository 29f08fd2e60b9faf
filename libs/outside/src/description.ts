// From what Python says of a game to the facts that the arena shows.
import { type Facts, NO_RULES, type OutsideDescription } from '@parlor/game-kit';
import { ACTIONS, type MoveForm, texts } from './moves';
import { type Kind, slugOf, type Spec } from './spec';

/** `About`, in the engine's adapter.py. */
export interface About {
  readonly name: string;
  readonly title: string;
  readonly rules: string;
  readonly seats: number;
  readonly least_seats: number;
  readonly most_seats: number;
  readonly moves: 'actions' | 'listed' | 'spelled' | 'examples' | 'none';
  readonly chance: boolean;
  readonly hidden: boolean;
  readonly text: string;
  readonly forfeits: boolean;
  readonly size_matters: boolean;
  readonly cooperative: boolean;
  readonly bots: readonly string[];
}

/** Raise it with any change to how the engine's bots play. */
const BOT_VERSION = 1;

const SOURCES: Readonly<Record<Kind, { genre: string; credit: string; sight: string }>> = {
  openspiel: {
    genre: 'OpenSpiel',
    credit: "The rules and their code are OpenSpiel's, by Google DeepMind and its contributors.",
    sight:
      'You see OpenSpiel\'s texts for your seat: "observation", and "informationState" with all that you know, where the game has them.',
  },
  textarena: {
    genre: 'TextArena',
    credit: "The rules, prompts and code are TextArena's, by its authors and contributors.",
    sight:
      'Your own "prompt" has the whole rules, with any lines marked [...] here. "messages" is what you have been told, oldest first, with players\' words in quotes. "board" is the latest board, if there is one.',
  },
  file: { genre: 'Python game', credit: "The rules are those of the game's own file.", sight: '' },
};

export const moveFormOf = (kind: Kind, { moves }: About): MoveForm =>
  moves === 'actions'
    ? ACTIONS
    : texts({ isOpen: moves === 'examples' || moves === 'none', inBrackets: kind === 'textarena' });

/** `given` is the user's rules text. */
export function descriptionOf(spec: Spec, about: About, given?: string): OutsideDescription {
  const { seats, least_seats: min, most_seats: max, moves, cooperative } = about;
  const { genre, credit, sight } = SOURCES[spec.kind];
  const { grammar, howTo } = moveFormOf(spec.kind, about);
  const slug = slugOf(spec);
  const parameters = spec.kind === 'openspiel' ? /\(.*/.exec(spec.name)?.[0] : undefined;
  const name = [about.title || slug, parameters].filter(Boolean).join(' ');
  const rules = (given ?? about.text).trim();
  const leaving = about.forfeits ? ' A seat that resigns or runs out of time gets the worst payoff.' : '';
  const facts: Facts = {
    slug,
    rules: about.rules,
    name,
    seats,
    ...(min < max && { seatRange: { min, max } }),
    payoffs: { unit: 'points', sizeMatters: about.size_matters, cooperative },
    ...(moves !== 'actions' && moves !== 'listed' && { openMoves: true }),
    ...(moves === 'none' && { unlistedMoves: true }),
    genre,
    description: spec.kind === 'file' ? `${name}, a game written in Python.` : `${genre}'s ${spec.name}.`,
    goal:
      seats === 1 || cooperative ? 'End with as high a payoff as you can.' : 'End with the highest payoff.',
    scoring: `The game gives each seat a payoff at the end.${leaving}`,
    credit,
    rulesText: [name, rules || NO_RULES, `${howTo} ${sight}`.trim()].join('\n\n'),
    actionGrammar: grammar,
  };
  const bots = about.bots.map((bot) => ({ name: bot, version: BOT_VERSION }));
  return { facts, chance: about.chance, hidden: about.hidden, forfeits: about.forfeits, bots };
}
