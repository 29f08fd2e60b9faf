// Clients that play at random, and write down all that they were told.
import { randomUUID } from 'node:crypto';
import { WrongReply } from './caller.mjs';

const SOLO_MOVES = 40;
const ONE_DESERTER_IN = 10;
const ONE_REPEAT_IN = 20;
const HOLDEM = { opponent: 'open', slug: 'holdem', seats: 6, options: { hands: 3 } };
const WEREWOLF = { opponent: 'open', slug: 'werewolf', seats: 7 };
/** Played in turn, so that even a short run has each. */
const KINDS = [
  { opponent: 'open' },
  { opponent: 'open', slug: 'my-game' },
  { opponent: 'bot' },
  HOLDEM,
  { opponent: 'bot', slug: 'passes', bot: 'slow' },
  WEREWOLF,
  { slug: 'waggleporch' },
  { opponent: 'open' },
  { ...HOLDEM, bots: 2 },
  { opponent: 'bot', slug: 'my-game' },
  { opponent: 'bot' },
  { ...WEREWOLF, bots: 2 },
];

const freshKey = () => ({ idempotencyKey: randomUUID() });

function choose({ legal, version }, random) {
  const bank = legal.find(({ type }) => type === 'bank');
  return bank && version > SOLO_MOVES ? bank : random.pick(legal.filter((move) => move !== bank));
}

/** In a sealed step, `toMove` also names seats that have moved. */
const awaitsBot = ({ slug, players, toMove }) => slug !== WEREWOLF.slug && players[toMove]?.bot;

/** Makes one move, guarded by its version or by a key. Its note tells it from every other in the record. */
async function move(caller, { game, seat, token }, view, random, account) {
  const { version, ...chosen } = choose(view, random);
  const note = randomUUID();
  const guard = random.pick([{ version }, freshKey()]);
  const send = () => caller.ask('move', { game, token, move: chosen, note, ...guard });
  const answered = await send();
  account.acknowledged.push({ note, seat, version });
  // As if the answer had been lost.
  const last = random.below(ONE_REPEAT_IN) === 0 ? await send() : answered;
  if ([answered, last].some(awaitsBot))
    account.wrongReplies.push(`the reply to the move on version ${version} lacks the bot's whole answer`);
  return last;
}

async function playSeat(caller, seated, random, account) {
  const { game, seat, token } = seated;
  let { view } = seated;
  while (view.status !== 'over') {
    if (view.toMove !== seat) {
      view = await caller.next(seated, view.version);
    } else if (seat === account.deserter && account.acknowledged.length > 2) {
      return;
    } else {
      view = await move(caller, seated, view, random, account).catch((error) => {
        if (!(error instanceof WrongReply)) throw error;
        account.wrongReplies.push(error.message);
        return caller.get(`/api/games/${game}?token=${token}`);
      });
    }
  }
  account.results.push(view.result);
}

/** Plays one game, and notes in `account` what its record must agree with. */
export async function playGame(caller, random, moveSeconds, account) {
  const kind = KINDS[account.number % KINDS.length];
  const who = { name: 'chaos', model: 'random' };
  const timed = kind.opponent && { invite: true, moveSeconds };
  try {
    const host = await caller.ask('create', { ...who, ...kind, ...timed, ...freshKey() });
    const { game, code, view } = host;
    account.game = game;
    if (timed && random.below(ONE_DESERTER_IN) === 0) account.deserter = host.seat;
    const play = (seated) => playSeat(caller, seated, random, account).finally(() => caller.leave(seated));
    // Each plays as soon as it has its seat, since the clocks start with the last join's commit.
    const guests = Array.from({ length: view.terms.seats - view.players.length }, () =>
      caller.ask('join', { ...who, game, code, ...freshKey() }).then(play),
    );
    await Promise.all([play(host), ...guests]);
  } catch (error) {
    if (!(error instanceof WrongReply)) throw error;
    account.wrongReplies.push(error.message);
  }
}

export const newAccount = (number, transport) => ({
  number,
  transport,
  acknowledged: [],
  results: [],
  wrongReplies: [],
});
