/**
 * Gives the members of the grid engine's internal classes short names in `dist`. A user's minifier cannot, since it does
 * not know which names are internal, and they are a tenth of the bundle of `Grid` and `findPath`.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../steps.js';

const ENGINE = /\/src\/(core|search|grid)\//;
/** Types declared here describe only Wayfast's own objects. The kernel's describe WebAssembly's. */
const OWN_TYPES = /\/src\/(core|search|grid|maze|graph|prepared|paths|agents)\/(?!kernel\/kernel\.ts)/;
const LETTERS = 'etnrisaoclufdhpmgvbyxwkjqzETNRISAOCLUFDHPMGVBYXWKJQZ';
const { factory } = ts;

/** A transformer. A name is changed everywhere or nowhere. */
export function shortNames(program) {
  const renamed = chooseNames(program);
  return (context) => (file) => {
    const visit = (original) => {
      const node = ts.visitEachChild(original, visit, context);
      const key = ts.isBindingElement(node) ? undefined : node.name;
      if (ts.isObjectBindingPattern(node))
        return factory.updateObjectBindingPattern(node, node.elements.map(renameBinding));
      if (!(ts.isPropertyAccessExpression(node) || ts.isClassElement(node)) || !renamed.has(key?.text)) return node;
      const short = factory.createIdentifier(renamed.get(key.text));
      return ts.visitEachChild(node, (child) => (child === key ? short : child), context);
    };
    return visit(file);
  };

  function renameBinding(element) {
    const short = !element.dotDotDotToken && renamed.get((element.propertyName ?? element.name).text);
    return short
      ? factory.updateBindingElement(
          element,
          undefined,
          factory.createIdentifier(short),
          element.name,
          element.initializer,
        )
      : element;
  }
}

/** A name stays if the API has it, if it could be read as text, or if any use of it may mean someone else's property. */
function chooseNames(program) {
  const checker = program.getTypeChecker();
  const api = readFileSync(join(root, 'api/wayfast.api.md'), 'utf8');
  const kept = new Set(api.match(/\w+/g));
  const members = new Set();
  const uses = new Map();
  const use = (name, symbol) => {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    if (!symbol?.declarations?.every((place) => OWN_TYPES.test(place.getSourceFile().fileName))) kept.add(name);
  };
  const visit = (node) => {
    const name = node.name?.text;
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    else if (ts.isObjectLiteralElementLike(node) && ts.isObjectLiteralExpression(node.parent)) kept.add(name);
    else if (ts.isPropertyAccessExpression(node)) use(name, checker.getSymbolAtLocation(node));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const key = (node.propertyName ?? node.name).text;
      use(key, key && checker.getTypeAtLocation(node.parent).getProperty(key));
    } else if (ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? node)) {
      const owner = ts.findAncestor(node, ts.isClassLike);
      const { fileName } = node.getSourceFile();
      // Users may extend an exported class, and a class elsewhere may extend a library's.
      if (api.includes(`class ${owner.name?.text} `) || !OWN_TYPES.test(fileName)) kept.add(name);
      else if (name && ENGINE.test(fileName)) members.add(name);
    }
    ts.forEachChild(node, visit);
  };
  for (const name of program.getRootFileNames()) visit(program.getSourceFile(name));
  const free = ['', ...LETTERS].flatMap((last) => [...LETTERS].map((first) => first + last));
  const shorts = free.filter((short) => !kept.has(short) && !uses.has(short) && !members.has(short));
  const names = [...members].filter((name) => !kept.has(name) && !(name in Object.prototype));
  names.sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0));
  return new Map(names.map((name, index) => [name, shorts[index]]));
}
