import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cannotWrite, misuse } from '@parlor/runner';
import { commandLine } from '../output';
import { leagueJsonSchema } from '../competition/schema';

const SCHEMA = 'league.schema.json';

const STARTER = `{
  "$schema": "./${SCHEMA}",
  "name": "house bots",
  "players": [
    // { "name": "hosted", "player": "model:NAME", "provider": "openai" }, // with OPENAI_API_KEY in .env
    // { "name": "big", "player": "model:NAME", "baseUrl": "http://127.0.0.1:8000/v1", "keyEnv": "BIG_KEY",
    //   "price": { "input": 3, "output": 15 } }, // for a million tokens
    // { "name": "mine", "player": "run:python3 agent.py" },
    // { "name": "stockfish", "player": "uci:stockfish", "uci": { "nodes": 1000 } },
    { "name": "careful", "player": "bot:careful" },
    { "name": "random", "player": "bot:random" }
  ],
  "games": [
    "decoherence",
    { "slug": "chess", "assist": "legal" }, // with no hints, which here give the answer away
    { "slug": "holdem", "options": { "hands": 10 } },
    "werewolf",
    { "slug": "waggleporch", "assist": "legal", "moves": 60 } // solo: the score after this many moves
  ],
  "schedule": "adaptive", // play what settles the order most for its cost
  "margin": 100, // stop once each two neighbours are told apart, or within this many Elo
  "anchor": "careful", // held at 1000, so that ratings stay put as players are added
  "budget": 25 // dollars
}
`;

export function initLeague(path: string): void {
  if (existsSync(path)) throw misuse(`${path} is there already. Give another name.`);
  try {
    writeFileSync(path, STARTER);
    writeFileSync(join(dirname(path), SCHEMA), `${JSON.stringify(leagueJsonSchema(), null, 2)}\n`);
  } catch (error) {
    throw cannotWrite(path, error);
  }
  console.log(`Wrote ${path}, and ${SCHEMA} for your editor. Next: ${commandLine(['league', path])}`);
}
