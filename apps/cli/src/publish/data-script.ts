import { parseJson } from '@parlor/runner';

const [START, END] = ['document.currentScript.data = JSON.parse(', ');\n'];

/** The JSON stays a string until it is parsed, so nothing in it can be taken for code. */
export const dataScript = (json: string): string => START + JSON.stringify(json) + END;

/** The JSON of a script that does nothing but that. */
export function jsonIn(script: string): string | undefined {
  const json = parseJson(script.slice(START.length, -END.length));
  return typeof json === 'string' && dataScript(json) === script ? json : undefined;
}

export const isDataScript = (script: string): boolean => jsonIn(script) !== undefined;
