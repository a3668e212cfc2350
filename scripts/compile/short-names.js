/**
 * Gives the members of the grid engine's internal classes short names in `dist`. A user's minifier cannot, since it does
 * not know which names are internal, and they would be a sixth of the bundle of `Grid` and `findPath`.
 */
import ts from 'typescript';
import { internalMembers, isInEngine } from './internal-members.js';

/** In the order that minifiers use for variables, so that gzip sees few different letters. */
const LETTERS = [...'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
const { factory } = ts;
const namesProperty = (node) =>
  ts.isPropertyAccessExpression(node) || ts.isClassElement(node) || ts.isObjectLiteralElement(node);

/** A transformer. `api` is the text of the API reports. */
export function shortNames(program, api) {
  const renamed = chooseNames(internalMembers(program, api));
  const shortOf = (key) => key && renamed.get(ts.getOriginalNode(key));
  return (context) => (file) => {
    const visit = (original) => {
      const node = ts.visitEachChild(original, visit, context);
      const isBinding = ts.isBindingElement(node);
      const key = isBinding ? (node.propertyName ?? node.name) : node.name;
      const short = (isBinding || namesProperty(node)) && shortOf(key);
      if (!short) return node;
      const name = factory.createIdentifier(short);
      if (ts.isShorthandPropertyAssignment(node)) return factory.createPropertyAssignment(name, key);
      if (isBinding) return factory.updateBindingElement(node, undefined, name, node.name, node.initializer);
      return ts.visitEachChild(node, (child) => (child === key ? name : child), context);
    };
    return visit(file);
  };
}

/** Members that never share an object may share a name, so most get one letter. */
function chooseNames({ members, reserved }) {
  const free = ['', ...LETTERS].flatMap((last) => LETTERS.map((first) => first + last));
  const shorts = free.filter((short) => !reserved.has(short));
  const chosen = new Map();
  const uses = ({ identifiers }) => identifiers.filter(isInEngine).length;
  for (const member of members.toSorted((one, other) => uses(other) - uses(one))) {
    const taken = new Set([...member.neighbours].map((other) => chosen.get(other)));
    chosen.set(
      member,
      shorts.find((short) => !taken.has(short)),
    );
  }
  return new Map(members.flatMap((member) => member.identifiers.map((identifier) => [identifier, chosen.get(member)])));
}
