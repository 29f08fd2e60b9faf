import { parseJson } from '@parlor/runner';

const [START, END] = ['document.currentScript.data = JSON.parse(', ');\n'];

/** The JSON stays a string until it is parsed, so nothing in it can be taken for code. */
export const dataScript = (json: string): string => START + JSON.stringify(json) + END;

/** Whether a script does nothing but that. */
export function isDataScript(script: string): boolean {
  const json = parseJson(script.slice(START.length, -END.length));
  return typeof json === 'string' && dataScript(json) === script;
}
