import { misuse } from './failure';

type Environment = NodeJS.ProcessEnv;

const SECRETS = [
  'OPENAI_API_KEY',
  'OPENAI_ADMIN_KEY',
  'OPENAI_CUSTOM_HEADERS',
  'PARLOR_AGENT_KEY',
  'PARLOR_LEAGUE_TOKEN',
  'PARLOR_ADMIN_TOKEN',
  'PARLOR_SECRET',
];
const SHORTEST_SECRET = 8;

/** The name of a variable that holds a secret, whoever it is for. */
export const KEY_NAME = /(^|_)(KEY|TOKEN|SECRET|PASSWORD)$/i;

/** Local servers take a word such as "none" for a key, and hunting for that would spoil other text. */
export const isSecret = (key: string | undefined): key is string => (key?.length ?? 0) >= SHORTEST_SECRET;

/** No message quotes the flag's value: a key is easily given there by mistake. */
export function keyIn(
  environment: Environment,
  flag: string,
  named?: string,
  usual?: string,
): string | undefined {
  const key = environment[named ?? usual ?? '']?.trim();
  if (named !== undefined && !key)
    throw misuse(
      `${flag} must name a variable that is set, in the environment or in .env. Give its name, not the key.`,
    );
  if (key && /[^!-~]/.test(key)) throw misuse(`The key for ${flag} holds a space or a stray character.`);
  return key === '' ? undefined : key;
}

/** The keys that Parlor knows of. */
export const secretsIn = (environment: Environment, named: readonly (string | undefined)[]): string[] =>
  [...SECRETS, ...named].map((name) => environment[name ?? '']?.trim()).filter(isSecret);

/** The environment without any key that Parlor knows of, under whatever name. */
export function withoutSecrets(
  environment: Environment,
  named: readonly (string | undefined)[],
): Environment {
  const names = [...SECRETS, ...named];
  const secrets = secretsIn(environment, named);
  const isSafe = ([name, value]: [string, string | undefined]): boolean =>
    !names.includes(name) && !secrets.some((secret) => value?.includes(secret));
  return Object.fromEntries(Object.entries(environment).filter(isSafe));
}
