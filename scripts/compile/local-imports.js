/**
 * V8 compiles a module's own constants into the code, but looks an import up each time. So in the files that hold a
 * search's inner loops, imports are copied into constants.
 */
import ts from 'typescript';

const HOT_FILES =
  /\/src\/(grid\/jumps\/jump-|grid\/landmarks\/distance-flood|grid\/fields\/cost-field|mesh\/search\/(expander|goal-view)|mesh\/surface\/(sweep|sightlines))/;
const { factory } = ts;
const id = factory.createIdentifier;

/** A transformer. */
export function localImports(context) {
  const visit = (node) => (ts.isImportDeclaration(node) ? copied(node) : node);
  return (file) => (HOT_FILES.test(file.fileName) ? ts.visitEachChild(file, visit, context) : file);
}

function copied(statement) {
  const { elements } = statement.importClause.namedBindings;
  // No inner loop makes an instance of a class.
  const classes = elements.filter(({ name }) => /^[A-Z][a-z]/.test(name.text));
  const names = elements.filter((element) => !classes.includes(element)).map(({ name }) => name.text);
  const imports = [...classes, ...names.map((name) => factory.createImportSpecifier(false, id(name), id(`${name}$`)))];
  const constants = names.map((name) => factory.createVariableDeclaration(name, undefined, undefined, id(`${name}$`)));
  const clause = factory.createImportClause(undefined, undefined, factory.createNamedImports(imports));
  if (names.length === 0) return statement;
  return [
    factory.updateImportDeclaration(statement, undefined, clause, statement.moduleSpecifier, undefined),
    factory.createVariableStatement(undefined, factory.createVariableDeclarationList(constants, ts.NodeFlags.Const)),
  ];
}
