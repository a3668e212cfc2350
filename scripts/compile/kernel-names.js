/** Gives the kernel's exports one-letter names in `dist`, both in the binary and where they are read. */
import binaryen from 'assemblyscript/binaryen';
import ts from 'typescript';
import { spell, unspell } from './spelling.js';

const LETTERS = 'etnriaoscludfpmhgvyb';

/** A transformer. */
export function kernelNames(program) {
  const checker = program.getTypeChecker();
  const fileNamed = (end) => program.getSourceFiles().find(({ fileName }) => fileName.endsWith(end));
  const { members } = fileNamed('/kernel/kernel.ts').statements.find(({ name }) => name?.text === 'Kernel');
  const shortOf = (name) => LETTERS[members.findIndex((member) => member.name.text === name)];
  const binaryFile = fileNamed('/kernel/binary.ts').fileName;
  return (context) => (file) => {
    const visit = (node) => {
      if (file.fileName === binaryFile && ts.isStringLiteral(node)) {
        return ts.factory.createStringLiteral(spell(renameExports(unspell(node.text), shortOf)));
      }
      const source = ts.isIdentifier(node) && ts.getParseTreeNode(node);
      const isRead = source && ts.isPropertyAccessExpression(source.parent);
      const isExport = isRead && members.includes(checker.getSymbolAtLocation(source)?.valueDeclaration);
      return isExport ? ts.factory.createIdentifier(shortOf(node.text)) : ts.visitEachChild(node, visit, context);
    };
    return visit(file);
  };
}

function renameExports(binary, shortOf) {
  const module = binaryen.readBinary(binary);
  module.setFeatures(binaryen.Features.All);
  const exports = Array.from({ length: module.getNumExports() }, (_, index) => module.getExportByIndex(index));
  for (const { kind, name, value } of exports.map((each) => binaryen.getExportInfo(each))) {
    module.removeExport(name);
    if (kind === binaryen.ExternalMemory) module.addMemoryExport(value, shortOf(name));
    else module.addFunctionExport(value, shortOf(name));
  }
  return module.emitBinary();
}
