/** From bytes, text or an object to plain JSON that remembers where each part of it was written. */
import { types } from 'node:util';
import { quote } from '@parlor/game-kit';
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { pathText, positionOf, Unreadable, type Diagnostic, type Finding, type Path } from '../diagnostic';
import { LIMITS } from '../limits';
import { decode } from './decode';
import { openEnvelope } from './envelope';
import { checkSyntax, JSONC } from './syntax';

export interface Document {
  readonly value: unknown;
  readonly frontMatter: boolean;
  /** Gives findings their lines and columns, in the file's order. */
  locate(findings: readonly Finding[]): Diagnostic[];
}

/** Refuses what a database could not store, or what JSON.parse would quietly lose. */
function toValue(node: Node, path: Path): unknown {
  const refuse = (message: string, fix: string): never => {
    throw new Unreadable(message, fix, node.offset, path);
  };
  const value: unknown = node.value;
  if (node.type === 'array') return node.children?.map((child, index) => toValue(child, [...path, index]));
  if (node.type === 'object') return toObject(node, path);
  if (typeof value === 'number' && !Number.isFinite(value)) refuse('This number is too large.', 'Lower it.');
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('This text holds a NUL character (\\u0000).', 'Remove it.');
    if (!value.isWellFormed()) refuse('This text holds half a character (a lone surrogate).', 'Retype it.');
  }
  return value;
}

function toObject(node: Node, path: Path): object {
  const object: Record<string, unknown> = {};
  for (const property of node.children ?? []) {
    const [keyNode, valueNode] = property.children as [Node, Node];
    const key = toValue(keyNode, path) as string;
    const inner = [...path, key];
    if (key === '__proto__') {
      throw new Unreadable('"__proto__" cannot be a key.', 'Remove it.', keyNode.offset, inner);
    }
    if (Object.hasOwn(object, key)) {
      const fix = 'Merge the two, or remove one.';
      throw new Unreadable(`${quote(key)} is a duplicate key.`, fix, keyNode.offset, inner);
    }
    object[key] = toValue(valueNode, inner);
  }
  return object;
}

function offsetOf(text: string, root: Node, { path, at }: Finding): number {
  const node = findNodeAtLocation(root, [...path]);
  // A missing field is shown at the object that lacks it.
  if (!node) return offsetOf(text, root, { path: path.slice(0, -1), message: '', fix: '' });
  if (at === 'key') return node.parent?.offset ?? node.offset;
  if (at === undefined) return node.offset;
  let offset = node.offset + 1;
  for (let count = 0; count < at; count++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}

function serialize(input: unknown): string {
  try {
    // Inside a list, a value that JSON lacks becomes null.
    return JSON.stringify([input]).slice(1, -1);
  } catch {
    throw new Unreadable('The object is nested too deep, or is not plain JSON.', 'Pass plain data.');
  }
}

function asWritten(input: unknown): string | Uint8Array | undefined {
  if (typeof input === 'string' || types.isUint8Array(input)) return input;
  return types.isArrayBuffer(input) ? new Uint8Array(input) : undefined;
}

/** An object goes through text too, so that one reader applies every limit. */
export function readDocument(input: unknown): Document | Diagnostic {
  const written = asWritten(input);
  let text = '';
  let hasLines = false;
  const place = ({ path, message, fix }: Finding, offset: number): Diagnostic => ({
    path: pathText(path),
    ...(hasLines ? positionOf(text, offset) : { line: null, column: null }),
    message,
    fix,
  });
  try {
    text = decode(written ?? serialize(input));
    hasLines = written !== undefined;
    const { json, frontMatter } = openEnvelope(text);
    checkSyntax(json);
    const root = parseTree(json, [], JSONC) as Node;
    const locate = (findings: readonly Finding[]): Diagnostic[] =>
      findings
        .slice(0, LIMITS.diagnostics)
        .map((finding) => ({ finding, offset: offsetOf(text, root, finding) }))
        .sort((a, b) => a.offset - b.offset)
        .map(({ finding, offset }) => place(finding, offset));
    return { value: toValue(root, []), frontMatter, locate };
  } catch (error) {
    if (error instanceof Unreadable) return place(error, error.offset);
    throw error;
  }
}

/** A file's text, to store or send, or why it has none. */
export function fileText(bytes: Uint8Array): string | Diagnostic {
  try {
    return decode(bytes);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { path: '', line: null, column: null, message: error.message, fix: error.fix };
  }
}
