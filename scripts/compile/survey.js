/** Lists how the source names properties. */
import ts from 'typescript';

export const isOptional = (symbol) => (symbol.flags & ts.SymbolFlags.Optional) !== 0;
const isClass = (type) => Boolean(type.symbol?.flags & ts.SymbolFlags.Class);
const partsOf = (type) => (type.isUnion() ? type.types : [type]);

/**
 * - `types`: the properties of each object type that is declared, made or read.
 * - `mentions`: the symbol of each identifier that declares or reads a property.
 * - `quoted`: the properties that are read by a string.
 * - `untyped`: the names that are read from tables, files and users' values, with no property to go by.
 * - `probed`: the names that may be looked for on any object, as by `in` or when an instance is passed as options.
 * - `kindsOf`: bits for whether a property may hold a number, a string, a boolean or an object.
 *
 * `isOwn` says whether a node is in a file that may look for names on internal objects.
 */
export function surveyProperties(program, isOwn) {
  const checker = program.getTypeChecker();
  const types = new Set();
  const mentions = new Map();
  const quoted = new Set();
  const untyped = new Set();
  const probed = new Set();
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const addType = (type) => {
    for (const part of partsOf(type)) types.add(checker.getApparentType(part));
  };
  const lookUp = (name, type) => {
    addType(type);
    return checker.getApparentType(type.getNonNullableType()).getProperty(name);
  };
  const mention = (identifier, type) => {
    if (ts.isStringLiteral(identifier)) (isOwn(identifier) ? probed : untyped).add(identifier.text);
    if (!ts.isIdentifier(identifier)) return;
    const symbol = lookUp(identifier.text, type);
    if (symbol) mentions.set(identifier, symbol);
    else untyped.add(identifier.text);
  };
  const lookUpText = (key, object) => {
    for (const part of partsOf(checker.getBaseConstraintOfType(typeOf(key)) ?? typeOf(key))) {
      const symbol = part.isStringLiteral() && object && lookUp(part.value, typeOf(object));
      if (symbol) quoted.add(symbol);
      else if (part.isStringLiteral()) (object || !isOwn(key) ? untyped : probed).add(part.value);
    }
  };
  const noteUseAsOptions = (node) => {
    const wanted = partsOf(typeOf(node)).some(isClass) && checker.getContextualType(node);
    for (const options of wanted ? partsOf(wanted).map((part) => part.getProperties()) : []) {
      if (options.every(isOptional)) for (const { name } of options) probed.add(name);
    }
  };
  const visit = (node) => {
    const { parent } = node;
    if (ts.isExpression(node)) noteUseAsOptions(node);
    for (const key of keysIn(node)) lookUpText(key);
    if (ts.isElementAccessExpression(node)) lookUpText(node.argumentExpression, node.expression);
    else if (ts.isPropertyAccessExpression(node)) mention(node.name, typeOf(node.expression));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
      mention(node.propertyName ?? node.name, typeOf(parent));
    } else if (ts.isClassLike(node)) {
      const statics = checker.getTypeOfSymbol(node.symbol);
      const instance = checker.getDeclaredTypeOfSymbol(node.symbol);
      addType(instance);
      for (const member of node.members.flatMap(withParameterProperties)) {
        const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
        if (member.name) mention(member.name, isStatic ? statics : instance);
      }
    } else if (ts.isObjectLiteralExpression(node)) {
      addType(typeOf(node));
      for (const { name } of node.properties) if (name) mention(name, typeOf(node));
    } else if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) addType(typeOf(node));
    ts.forEachChild(node, visit);
  };
  for (const name of program.getRootFileNames()) visit(program.getSourceFile(name));
  const { NumberLike, StringLike, BooleanLike, Object: ObjectLike, Nullable } = ts.TypeFlags;
  const kindOf = ({ flags }) => [NumberLike, StringLike, BooleanLike, ObjectLike].find((kind) => flags & kind) ?? ~0;
  const kindsOf = (symbol) =>
    partsOf(checker.getTypeOfSymbol(symbol)).reduce(
      (kinds, part) => kinds | (part.flags & Nullable ? 0 : kindOf(part)),
      0,
    ) || ~0;
  const describe = (type) => ({
    name: (type.aliasSymbol ?? type.symbol)?.name,
    isClass: isClass(type),
    symbols: type.getProperties(),
  });
  return { types: [...types].map(describe), mentions, quoted, untyped, probed, kindsOf };
}

function withParameterProperties(member) {
  if (!ts.isConstructorDeclaration(member)) return member;
  return member.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, member));
}

/** The parts of an expression whose values it may use as names of any object's properties. */
function keysIn(node) {
  if (ts.isComputedPropertyName(node)) return [node.expression];
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword) return [node.left];
  const callee = ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression) && node.expression;
  return callee && ['Object', 'Reflect'].includes(callee.expression.text) ? node.arguments : [];
}
