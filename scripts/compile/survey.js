/** Lists how the source names properties. */
import ts from 'typescript';

const partsOf = (type) => (type.isUnion() ? type.types : [type]);

/**
 * `types` has the properties of each object type that is declared, made or read. `mentions` leads from each identifier
 * that declares or reads a property to its symbol. `quoted` has the properties that are looked up by a string,
 * and `untyped` the names that are looked up with no type to go by.
 */
export function surveyProperties(program) {
  const checker = program.getTypeChecker();
  const types = new Set();
  const mentions = new Map();
  const quoted = new Set();
  const untyped = new Set();
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const addType = (type) => {
    for (const part of partsOf(type)) types.add(checker.getApparentType(part));
  };
  const lookUp = (name, type) => {
    addType(type);
    return checker.getApparentType(type.getNonNullableType()).getProperty(name);
  };
  const mention = (identifier, type) => {
    if (!ts.isIdentifier(identifier)) return;
    const symbol = lookUp(identifier.text, type);
    if (symbol) mentions.set(identifier, symbol);
    else untyped.add(identifier.text);
  };
  const lookUpText = (key, object) => {
    for (const part of partsOf(checker.getBaseConstraintOfType(typeOf(key)) ?? typeOf(key))) {
      const symbol = part.isStringLiteral() && object && lookUp(part.value, typeOf(object));
      if (symbol) quoted.add(symbol);
      else if (part.isStringLiteral()) untyped.add(part.value);
    }
  };
  const visit = (node) => {
    const { parent } = node;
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
    } else if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node) || ts.isObjectLiteralExpression(node)) {
      addType(typeOf(node));
    }
    ts.forEachChild(node, visit);
  };
  for (const name of program.getRootFileNames()) visit(program.getSourceFile(name));
  const describe = (type) => ({
    name: (type.aliasSymbol ?? type.symbol)?.name,
    isClass: Boolean(type.symbol?.flags & ts.SymbolFlags.Class),
    symbols: type.getProperties(),
  });
  return { types: [...types].map(describe), mentions, quoted, untyped };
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
