// A JSON Schema in the words that every provider keeps. It admits all that the original does, and may admit more.
// Anthropic refuses `anyOf` beside `type`, and closes each object. Ollama drops `oneOf`, `const` and `$ref` from a
// tool. Neither Anthropic nor Gemini takes an object among the values of `enum`.
import { isRecord } from '@parlor/game-kit';
import type { Fields } from './streams';

const KEPT = [
  'type',
  'description',
  'required',
  'pattern',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
];

const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown): [string, unknown][] => (isRecord(value) ? Object.entries(value) : []);
const union = (branches: readonly Fields[]): Fields =>
  branches.length > 1 ? { anyOf: branches } : (branches[0] ?? {});

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** One branch for each type of plain value, and one for each object or list. */
function branchesOfValues(values: readonly unknown[]): Fields[] {
  return [...new Set(values.map(typeOf))].flatMap((type): Fields[] => {
    const own = values.filter((value) => typeOf(value) === type);
    if (type === 'null') return [{ type }];
    if (type === 'array')
      return own.map(arrayOf).map((items) => ({
        type,
        items: items.length > 0 ? union(branchesOfValues(items)) : { type: 'null' },
        minItems: items.length,
        maxItems: items.length,
      }));
    if (type !== 'object') return [{ type, enum: [...new Set(own)] }];
    return own.map(entriesOf).map((fields) => ({
      type,
      properties: Object.fromEntries(fields.map(([name, value]) => [name, union(branchesOfValues([value]))])),
      required: fields.map(([name]) => name),
      additionalProperties: false,
    }));
  });
}

/** What fits both. Where they differ, the second holds. */
function joined(first: Fields, second: Fields): Fields {
  const both = { ...first, ...second };
  if (first.required && second.required)
    both.required = [...new Set([...arrayOf(first.required), ...arrayOf(second.required)])];
  if (isRecord(first.properties) && isRecord(second.properties)) {
    const { properties: earlier } = first;
    const later = entriesOf(second.properties).map(([name, field]) => [
      name,
      { allOf: [earlier[name], field] },
    ]);
    both.properties = { ...earlier, ...Object.fromEntries(later) };
  }
  return both;
}

const targetOf = (root: unknown, reference: string): unknown =>
  reference
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce(
      (node, step) => (isRecord(node) || Array.isArray(node) ? (node as Fields)[step] : undefined),
      root,
    );

/** `within` holds the references that led here. One that comes again stands for any value. */
function portable(schema: unknown, root: object, within: readonly string[]): Fields {
  const followed = [...within];
  const alternatives = (node: unknown, path: readonly string[]): Fields[] => {
    if (!isRecord(node)) return [{}];
    const { $ref, allOf, anyOf, oneOf, ...own } = node;
    const demands = arrayOf(allOf).map((each) => alternatives(each, path));
    for (const choices of [anyOf, oneOf])
      if (Array.isArray(choices)) demands.push(choices.flatMap((each) => alternatives(each, path)));
    if (typeof $ref === 'string' && !path.includes($ref)) {
      followed.push($ref);
      demands.push(alternatives(targetOf(root, $ref), [...path, $ref]));
    }
    return demands.reduce(
      (sofar, next) => sofar.flatMap((one) => next.map((other) => joined(one, other))),
      [own],
    );
  };
  const plain = (node: Fields, type: unknown): Fields => {
    const kept = Object.fromEntries(
      Object.entries({ ...node, type }).filter(([word, value]) => KEPT.includes(word) && value !== undefined),
    );
    if (type === 'array' && isRecord(node.items) && !node.prefixItems)
      kept.items = portable(node.items, root, followed);
    if (type !== 'object') return type === 'null' ? { type } : kept;
    const fields = entriesOf(node.properties).map(([name, field]) => [name, portable(field, root, followed)]);
    if (node.properties) kept.properties = Object.fromEntries(fields);
    if (node.additionalProperties === false && !node.patternProperties) kept.additionalProperties = false;
    return kept;
  };
  return union(
    alternatives(schema, within).flatMap((node) => {
      const values = 'const' in node ? [node.const] : node.enum;
      if (!Array.isArray(values))
        return [node.type ?? (node.properties ? 'object' : undefined)]
          .flat()
          .map((type) => plain(node, type));
      const { description } = node;
      return branchesOfValues(values).map((branch) => (description ? { ...branch, description } : branch));
    }),
  );
}

export const portableSchema = (schema: object): Fields => portable(schema, schema, []);

/** Whether closing each object would shut out values that the schema admits by naming no fields for them. */
export function isOpenEnded(schema: unknown): boolean {
  if (!isRecord(schema)) return false;
  if (Array.isArray(schema.anyOf)) return schema.anyOf.some(isOpenEnded);
  if (schema.type !== 'object') return schema.type === undefined || isOpenEnded(schema.items);
  const fields = new Map(entriesOf(schema.properties));
  return (
    (fields.size === 0 && schema.additionalProperties !== false) ||
    arrayOf(schema.required).some((name) => !fields.has(name as string)) ||
    [...fields.values()].some(isOpenEnded)
  );
}
