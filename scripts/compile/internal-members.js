/**
 * Finds the properties that only Wayfast's own code can name. Types are structural, so an object may be seen as any type
 * whose required names it has, and the two must then agree on each name that they share. What the properties hold is
 * ignored, so more declarations are tied together than need be, and never fewer.
 */
import ts from 'typescript';
import { surveyProperties } from './survey.js';

/** Types declared here describe only Wayfast's own objects. The kernel's describe WebAssembly's. */
const OWN_TYPES = /\/src\/(core|search|grid|maze|graph|prepared|paths|agents)\/(?!kernel\/kernel\.ts)/;
/** The language itself looks these up. */
const BUILT_IN = /^(length|next|return|throw|done|value|then|toJSON|toString|valueOf)$/;

const fileOf = (node) => node.getSourceFile().fileName;
/** Whether it is in a folder that a bundle of `Grid` and `findPath` draws on. */
export const isInEngine = (node) => /\/src\/(core|search|grid)\//.test(fileOf(node));
const isPrivate = (node) => (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) !== 0;
// `isClassElement` would pass an object literal's methods too.
const isMember = (node) => ts.isClassLike(node.parent) || ts.isParameterPropertyDeclaration(node, node.parent);
const isOptional = (symbol) => (symbol.flags & ts.SymbolFlags.Optional) !== 0;

/**
 * `members` has, for each such property, the identifiers that name it and the members that may share an object with it.
 * `reserved` has the other names that may be looked up on such an object.
 */
export function internalMembers(program, api) {
  const { types, mentions, quoted, untyped } = surveyProperties(program);
  const groupOf = tieDeclarations(types, [...mentions.values(), ...quoted]);
  const exported = new Set(api.match(/\w+/g));
  const isVisible = ({ name, isClass }) => (isClass ? api.includes(`class ${name}`) : exported.has(name));
  const fixed = new Set([...quoted, ...types.filter(isVisible).flatMap(({ symbols }) => symbols)].map(groupOf));
  const mayBeRenamed = (node) => {
    const name = node.name?.text;
    if (!name || BUILT_IN.test(name) || untyped.has(name) || !OWN_TYPES.test(fileOf(node))) return false;
    // A type without a name may be part of the API wherever it stands.
    if (ts.isTypeLiteralNode(node.parent)) return !exported.has(name);
    return isMember(node) || ts.isInterfaceDeclaration(node.parent);
  };
  const isInternal = (group) =>
    !fixed.has(group) && group.every(mayBeRenamed) && group.some((node) => isMember(node) && isInEngine(node));

  const members = new Map();
  for (const [identifier, symbol] of mentions) {
    const group = groupOf(symbol);
    if (!members.has(group) && isInternal(group)) members.set(group, { identifiers: [], neighbours: new Set() });
    members.get(group)?.identifiers.push(identifier);
  }
  const reserved = new Set(untyped);
  for (const { symbols } of types) {
    const internal = symbols.filter((symbol) => members.has(groupOf(symbol)));
    for (const symbol of internal.length > 0 ? symbols : symbols.filter(isOptional)) reserved.add(symbol.name);
    const together = internal.map((symbol) => members.get(groupOf(symbol)));
    for (const [index, member] of together.entries()) {
      // An optional property is also looked for on objects that lack it, and must not find another there.
      for (const other of isOptional(internal[index]) ? members.values() : together) {
        member.neighbours.add(other);
        other.neighbours.add(member);
      }
    }
  }
  return { members: [...members.values()], reserved };
}

/** Returns a function from a property to all the declarations that must keep one name with it. */
function tieDeclarations(types, mentioned) {
  const groups = new Map();
  // A property of a mapped type may have no declaration. It stands for itself, and so is never renamed.
  const declarationsOf = (symbol) => (symbol.declarations?.length ? symbol.declarations : [symbol]);
  const tie = (...symbols) => {
    const parts = new Set(symbols.flatMap(declarationsOf).map((node) => groups.get(node) ?? node));
    const [first] = parts;
    if (parts.size === 1 && Array.isArray(first)) return first;
    const group = [...parts].flat();
    for (const node of group) groups.set(node, group);
    return group;
  };
  // A property read from a union has a declaration in each part.
  for (const symbol of mentioned) tie(symbol);
  const holders = new Map();
  for (const { symbols } of types) {
    const names = new Set(symbols.map(({ name }) => name));
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    for (const symbol of symbols) {
      tie(symbol);
      if (symbol.declarations?.some(isPrivate)) continue;
      if (!holders.has(symbol.name)) holders.set(symbol.name, []);
      for (const other of holders.get(symbol.name)) {
        const fits = other.required.every((name) => names.has(name)) || required.every((name) => other.names.has(name));
        if (fits) tie(symbol, other.symbol);
      }
      holders.get(symbol.name).push({ symbol, names, required });
    }
  }
  return (symbol) => groups.get(declarationsOf(symbol)[0]);
}
