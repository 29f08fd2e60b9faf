import type { View } from '@parlor/client';
import { describeMove, observationOf } from '@parlor/protocol';
import { Failure } from '../failure';
import type { MoveBy } from '../options';

const RULES = '{{rules}}';

const OPENING = `You are playing a game, and you want to win it or, if you play alone, to score as much as you can.

${RULES}`;

export const DEFAULT_PROMPT = `${OPENING}

Each message shows the position from your seat, and says how to answer. A turn may take several moves. Think briefly
about what your best moves lead to, then choose.
`;

/** The default where plans are not offered. */
export const ONE_MOVE_PROMPT = `${OPENING}

Each message shows the position from your seat and asks for one move. A turn may take several moves, and you will
be asked for each. Think briefly about what your best moves lead to, then choose one.
`;

export const MOVE_TOOL = 'make_move';

/** Sent with every position, so that a prompt need not say how to answer. */
const FORMATS: Readonly<Record<MoveBy, string>> = {
  text: 'End your reply with your move as JSON, in the form {"move": {...}}.',
  tool: `Play your move by calling ${MOVE_TOOL} once.`,
  schema: 'Reply with your move as JSON, in the form {"move": {...}}.',
};

const PLAN_FORMATS: Readonly<Record<MoveBy, string>> = {
  text: `${FORMATS.text} To make several moves in a row, end it with a plan instead: {"moves": [{...}, {...}]}.`,
  tool: `Play by calling ${MOVE_TOOL} once, with one move or with a plan of several in a row.`,
  schema: `${FORMATS.schema} To make several moves in a row, add "moves" beside it: the whole plan, beginning with that move.`,
};

const ABOUT_PLANS =
  'Plan as far as you can without seeing more, such as a whole turn. A plan is played in order until another seat moves or one of its moves is not legal, and then you are asked again, with no penalty.';
const ABOUT_FIELDS = 'A move may leave out a field that only one legal move could fill, such as a new id.';

/** How a model gives its moves. */
export interface Answering {
  readonly moveBy: MoveBy;
  readonly plans: boolean;
}

/** Only a list of the legal moves can fill a field in. */
const howToAnswer = ({ moveBy, plans }: Answering, hasList = false): string =>
  plans ? [PLAN_FORMATS[moveBy], ABOUT_PLANS, ...(hasList ? [ABOUT_FIELDS] : [])].join(' ') : FORMATS[moveBy];

const PLACE = /\{\{\s*([\w.]+)\s*\}\}/g;
const PLACES = ['seat', 'log', 'position', 'legal', 'format'];
const FIELD = 'position.';

const placesIn = (template: string): string[] => [...template.matchAll(PLACE)].map(([, place = '']) => place);

/** What is wrong with a template, as the end of a sentence. */
export function templateFault(template: string): string | undefined {
  const places = placesIn(template);
  const unknown = places.find((place) => !PLACES.includes(place) && !place.startsWith(FIELD));
  const known = `It may have ${[...PLACES, `${FIELD}FIELD`].map((place) => `{{${place}}}`).join(', ')}.`;
  if (unknown !== undefined) return `has {{${unknown}}}, which stands for nothing. ${known}`;
  return places.length === 0 ? `shows nothing of the game. ${known}` : undefined;
}

/** In one pass, so that a player's text that looks like a place stays text. */
function filled(template: string, view: View, format: string): string {
  const position = observationOf(view);
  const values = new Map<string, unknown>([
    ['seat', view.seat],
    ['log', view.log.join('\n')],
    ['position', position],
    ['legal', view.legal.map(describeMove).join('\n')],
    ['format', format],
    ...Object.entries(position).map(([field, value]) => [FIELD + field, value] as const),
  ]);
  const text = template.trim().replace(PLACE, (_whole, place: string) => {
    const value = values.get(place);
    if (value === undefined)
      throw new Failure(
        `The template has {{${place}}}, but this position has only ${Object.keys(position).join(', ')}.`,
      );
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
  return placesIn(template).includes('format') ? text : `${text}\n\n${format}`;
}

/** A prompt that has no place for the rules gets them at its end. */
export const systemMessage = (prompt: string, rules: string): string =>
  prompt.includes(RULES) ? prompt.split(RULES).join(rules.trim()) : `${prompt.trim()}\n\n${rules.trim()}`;

/** A solo game's version is one more than the moves that have been made. */
function movesLeft({ terms: { seats, maxMoves }, version }: View): string[] {
  if (seats !== 1 || maxMoves === undefined) return [];
  return [`Moves left, with this one: ${maxMoves - version + 1}. Then the game ends with your score.`];
}

/** It leaves out who is playing: a name could sway the model, and is a stranger's text. */
export function positionMessage(
  view: View,
  answering: Answering,
  template?: string,
  openMoves = false,
): string {
  const format = howToAnswer(answering, view.legal.length > 0);
  if (template !== undefined) return filled(template, view, format);
  const heading = openMoves
    ? 'Some legal moves. The rules say where you may write your own amount or words:'
    : 'Your legal moves:';
  const sections = [
    [`You are seat ${String(view.seat)}.`, ...movesLeft(view)],
    view.log.length > 0 ? ['The latest events:', ...view.log] : [],
    ['The position:', JSON.stringify(observationOf(view))],
    view.legal.length > 0 ? [heading, ...view.legal.map(describeMove)] : [],
    [format],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export const refusalMessage = (refusal: string, answering: Answering): string =>
  `That was refused: ${refusal}\n\nThe position has not changed. ${howToAnswer(answering)}`;
