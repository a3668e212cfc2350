/**
 * Writes the grid engine's named numbers in place. V8 looks an imported one up each time, and minifiers keep a variable
 * for most of them, which takes more bytes than the number.
 */
import ts from 'typescript';
import { isInEngine } from './internal-members.js';

const { factory } = ts;

/** A transformer. */
export function numbersInPlace(program) {
  const checker = program.getTypeChecker();

  /** A copy of an expression that is only arithmetic on numbers and named numbers. Otherwise undefined. */
  function arithmetic(node) {
    if (ts.isNumericLiteral(node)) return factory.createNumericLiteral(node.text);
    if (ts.isParenthesizedExpression(node)) return arithmetic(node.expression);
    if (ts.isIdentifier(node)) return numberNamed(checker.getSymbolAtLocation(node));
    if (ts.isPrefixUnaryExpression(node)) {
      const operand = arithmetic(node.operand);
      return operand && factory.createPrefixUnaryExpression(node.operator, operand);
    }
    if (!ts.isBinaryExpression(node)) return undefined;
    const [left, right] = [arithmetic(node.left), arithmetic(node.right)];
    return left && right && factory.createBinaryExpression(left, node.operatorToken.kind, right);
  }

  function numberNamed(symbol) {
    const declaration = (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      ?.valueDeclaration;
    const isConstant =
      declaration && ts.isVariableDeclaration(declaration) && declaration.parent.flags & ts.NodeFlags.Const;
    return isConstant && declaration.initializer ? arithmetic(declaration.initializer) : undefined;
  }

  return (context) => (file) => {
    const visit = (node) => {
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node;
      if (ts.isShorthandPropertyAssignment(node)) {
        const number = numberNamed(checker.getShorthandAssignmentValueSymbol(node));
        return number ? factory.createPropertyAssignment(node.name, number) : node;
      }
      const source = ts.isIdentifier(node) && ts.getParseTreeNode(node);
      const number = source && source.parent.name !== source && arithmetic(source);
      if (!number) return ts.visitEachChild(node, visit, context);
      const comment = ts.SyntaxKind.MultiLineCommentTrivia;
      return ts.addSyntheticTrailingComment(factory.createParenthesizedExpression(number), comment, ` ${node.text} `);
    };
    return isInEngine(file) ? visit(file) : file;
  };
}
