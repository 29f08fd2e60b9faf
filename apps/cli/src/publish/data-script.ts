/** The JSON stays a string until it is parsed, so nothing in it can be taken for code. */
export const dataScript = (json: string): string =>
  `document.currentScript.data = JSON.parse(${JSON.stringify(json)});\n`;
