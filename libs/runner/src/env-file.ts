import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { decodeText, EncodingError } from '@parlor/game-kit';
import { misuse } from './failure';
import { KEY_NAME, secretsIn } from './keys';

export interface Keyring {
  /** What players are read from. */
  readonly environment: NodeJS.ProcessEnv;
  /** The variables that no program is given. */
  readonly keyVariables: readonly (string | undefined)[];
  /** What no report may show. */
  readonly secrets: readonly string[];
}

/** The file may be another tool's too, so only keys and endpoints' addresses are taken from it. */
const ADDRESS_NAME = /_(BASE_URL|OPENAI_ENDPOINT)$/;

function variablesIn(file: string): NodeJS.ProcessEnv {
  try {
    // Node 20 makes a line of spaces part of the next name.
    return parseEnv(decodeText(readFileSync(file)).replace(/\s*[\r\n]\s*/g, '\n'));
  } catch (error) {
    if (error instanceof EncodingError) throw misuse(`${file} ${error.message}. Save it as UTF-8.`);
    const { code } = error as NodeJS.ErrnoException;
    // A folder of this name is a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw misuse(`Cannot read ${file} (${String(code)}).`);
  }
}

/**
 * The players' keys, from `inherited` or else from the `.env` in `folder`. `named` are the variables that they
 * name. The process's own environment is left alone, so nothing that it starts inherits the file.
 */
export function keyringOf(
  folder: string,
  inherited: NodeJS.ProcessEnv,
  named: readonly (string | undefined)[],
): Keyring {
  const file = variablesIn(join(folder, '.env'));
  const names = Object.keys(file);
  const keyVariables = [...named, ...names.filter((name) => KEY_NAME.test(name))];
  const environment = { ...inherited };
  for (const name of names.filter((each) => keyVariables.includes(each) || ADDRESS_NAME.test(each)))
    if (!environment[name]) environment[name] = file[name];
  const secrets = [environment, file].flatMap((each) => secretsIn(each, keyVariables));
  return { environment, keyVariables, secrets };
}
