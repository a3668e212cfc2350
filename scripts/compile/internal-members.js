/**
 * Finds the properties that only Wayfast's own code can name. Types are structural, so an object may be seen as any type
 * whose required names it has, and the two must then agree on each name that they share. What the properties hold is
 * compared only roughly, so more declarations are tied together than need be, and never fewer.
 */
import ts from 'typescript';
import { isOptional, surveyProperties } from './survey.js';

/** Types declared here describe only Wayfast's own objects. The kernel's describe WebAssembly's. */
const OWN_TYPES = /\/src\/(core|search|grid|maze|graph|prepared|paths|agents|mesh)\/(?!kernel\/kernel\.ts)/;
/** The language itself looks these up. */
const BUILT_IN = /^(length|next|return|throw|done|value|then|toJSON|toString|valueOf)$/;

const fileOf = (node) => node.getSourceFile().fileName;
/** Whether it is in a folder that a bundle of `Grid` and `findPath` draws on. */
export const isInEngine = (node) => /\/src\/(core|search|grid)\//.test(fileOf(node));
const isOwn = (node) => OWN_TYPES.test(fileOf(node));
const isOwnOption = (symbol) => isOptional(symbol) && symbol.declarations?.some(isOwn);
const isPrivate = (node) => (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) !== 0;
// `isClassElement` would pass an object literal's methods too.
const isMember = (node) => ts.isClassLike(node.parent) || ts.isParameterPropertyDeclaration(node, node.parent);
const isLiteralKey = (node) => ts.isObjectLiteralExpression(node.parent);

/**
 * `members` has, for each such property, the identifiers that name it and the members that may share an object with it.
 * `reserved` has the other names that may be looked up on such an object.
 */
export function internalMembers(program, api) {
  const { types, mentions, quoted, untyped, probed, kindsOf } = surveyProperties(program, isOwn);
  const groupOf = tieDeclarations(types, [...mentions.values(), ...quoted], kindsOf);
  const exported = new Set(api.match(/\w+/g));
  const documented = new Set(api.match(/(?<=^ +(?:readonly )?)\w+/gm));
  const isVisible = ({ name, isClass }) => (isClass ? api.includes(`class ${name}`) : exported.has(name));
  const fixed = new Set([...quoted, ...types.filter(isVisible).flatMap(({ symbols }) => symbols)].map(groupOf));
  const mayBeRenamed = (node) => {
    const name = node.name?.text;
    if (!name || BUILT_IN.test(name) || probed.has(name) || !isOwn(node)) return false;
    // A literal or a type without a name may be part of the API wherever it stands.
    if (isLiteralKey(node)) return !documented.has(name) && !untyped.has(name);
    if (ts.isTypeLiteralNode(node.parent)) return !documented.has(name);
    return isMember(node) || ts.isInterfaceDeclaration(node.parent);
  };
  // A literal that fits no class or interface may be a table, whose keys are data.
  const isDeclared = (node) => isInEngine(node) && (isMember(node) || ts.isInterfaceDeclaration(node.parent));
  // An interface that no class or literal fits describes someone else's objects.
  const isMade = (node) => isMember(node) || isLiteralKey(node);
  const isInternal = (group) =>
    !fixed.has(group) && group.every(mayBeRenamed) && group.some(isDeclared) && group.some(isMade);

  const members = new Map();
  for (const [identifier, symbol] of mentions) {
    const group = groupOf(symbol);
    if (!members.has(group) && isInternal(group)) members.set(group, { identifiers: [], neighbours: new Set() });
    members.get(group)?.identifiers.push(identifier);
  }
  const reserved = new Set(probed);
  // A spread copies whatever an object has, whatever its type says, so any two keys of literals may meet.
  const literalKeys = [...new Set(mentions.values())].filter(({ declarations }) =>
    declarations?.some((node) => isLiteralKey(node) && isOwn(node)),
  );
  for (const { symbols } of [...types, { symbols: literalKeys }]) {
    const internal = symbols.filter((symbol) => members.has(groupOf(symbol)));
    for (const { name } of internal.length > 0 ? symbols : symbols.filter(isOwnOption)) reserved.add(name);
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
function tieDeclarations(types, mentioned, kindsOf) {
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
  for (const { symbols, isClass } of types) {
    const names = new Set(symbols.map(({ name }) => name));
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    for (const symbol of symbols) {
      tie(symbol);
      if (symbol.declarations?.some(isPrivate)) continue;
      if (!holders.has(symbol.name)) holders.set(symbol.name, []);
      const holder = { symbol, names, required, isClass };
      for (const other of holders.get(symbol.name))
        if ((fits(holder, other) || fits(other, holder)) && kindsOf(symbol) & kindsOf(other.symbol))
          tie(symbol, other.symbol);
      holders.get(symbol.name).push(holder);
    }
  }
  return (symbol) => groups.get(declarationsOf(symbol)[0]);
}

/** Every class would fit a type that requires nothing. The survey finds those that are really used as one. */
function fits({ names, isClass }, { required }) {
  return required.length > 0 ? required.every((name) => names.has(name)) : !isClass;
}
