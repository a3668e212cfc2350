/**
 * V8 compiles a module's own constants into the code, but looks an import up each time. So in the files that hold jump
 * search's inner loops, imported numbers are written in place, and other imports are copied into constants.
 */
import ts from 'typescript';

const HOT_FILES = /\/src\/grid\/(jumps\/jump-|landmarks\/distance-flood)/;
const { factory } = ts;
const id = factory.createIdentifier;

export function localImports(program) {
  const checker = program.getTypeChecker();
  const numberOf = (specifier) => {
    const symbol = checker.getSymbolAtLocation(ts.getOriginalNode(specifier).name);
    const value = checker.getAliasedSymbol(symbol).valueDeclaration.initializer;
    return value && ts.isNumericLiteral(value) ? value.text : undefined;
  };
  return (context) => (file) => {
    const numbers = new Map();
    const visit = (node) => {
      if (!ts.isImportDeclaration(node)) {
        const number = ts.isIdentifier(node) && numbers.get(node.text);
        return number ? factory.createNumericLiteral(number) : ts.visitEachChild(node, visit, context);
      }
      const { elements } = node.importClause.namedBindings;
      for (const specifier of elements) numbers.set(specifier.name.text, numberOf(specifier));
      return copied(
        node,
        elements.map(({ name }) => name.text).filter((name) => !numbers.get(name)),
      );
    };
    return HOT_FILES.test(file.fileName) ? visit(file) : file;
  };
}

function copied(statement, names) {
  const imports = names.map((name) => factory.createImportSpecifier(false, id(name), id(`${name}$`)));
  const constants = names.map((name) => factory.createVariableDeclaration(name, undefined, undefined, id(`${name}$`)));
  const clause = factory.createImportClause(undefined, undefined, factory.createNamedImports(imports));
  if (names.length === 0) return [];
  return [
    factory.updateImportDeclaration(statement, undefined, clause, statement.moduleSpecifier, undefined),
    factory.createVariableStatement(undefined, factory.createVariableDeclarationList(constants, ts.NodeFlags.Const)),
  ];
}
