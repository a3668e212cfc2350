/**
 * V8 compiles a module's own constants into the code, but looks an import up each time. So the files that hold jump
 * search's inner loops copy what they import into constants.
 */
import ts from 'typescript';

const HOT_FILES = /\/src\/grid\/(jumps\/jump-|landmarks\/distance-flood)/;
const { factory } = ts;

export function localImports() {
  return (file) =>
    HOT_FILES.test(file.fileName) ? factory.updateSourceFile(file, file.statements.flatMap(withConstants)) : file;
}

function withConstants(statement) {
  const names = statement.importClause?.namedBindings?.elements?.map(({ name }) => name.text);
  if (!names) return statement;
  const id = factory.createIdentifier;
  const imports = names.map((name) => factory.createImportSpecifier(false, id(name), id(`${name}$`)));
  const constants = names.map((name) => factory.createVariableDeclaration(name, undefined, undefined, id(`${name}$`)));
  const clause = factory.createImportClause(undefined, undefined, factory.createNamedImports(imports));
  return [
    factory.updateImportDeclaration(statement, undefined, clause, statement.moduleSpecifier, undefined),
    factory.createVariableStatement(undefined, factory.createVariableDeclarationList(constants, ts.NodeFlags.Const)),
  ];
}
