/** Lists the names, members, options and option values in a built package's type declarations. */
import ts from 'typescript';

const { SymbolFlags, TypeFlags } = ts;
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

/**
 * `entries` maps each entry point to its declaration file. The result maps a path to the literal values that it may
 * have. `wayfast findPath(4).output` is the option `output` of the fourth argument, and `findPath()` is the result.
 * Types are followed by their structure, so renaming one that is not exported changes nothing.
 */
export function typeSurface(entries) {
  const options = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: [], strict: true };
  const program = ts.createProgram(Object.values(entries), options);
  const checker = program.getTypeChecker();
  const surface = new Map();

  const isOwn = (declaration) => !program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  const isPublic = ({ name, declarations = [] }) =>
    !/^(__@|#|prototype$)/.test(name) &&
    declarations.every((each) => isOwn(each) && !(ts.getCombinedModifierFlags(each) & HIDDEN));

  function visit(path, type, outer) {
    if (!surface.has(path)) surface.set(path, new Set());
    if (type.isTypeParameter() && type.getConstraint()) visit(path, type.getConstraint(), outer);
    else if (type.isUnion()) for (const part of type.types) visit(path, part, outer);
    else if (type.isStringLiteral() || type.isNumberLiteral()) surface.get(path).add(String(type.value));
    else if (type.flags & (TypeFlags.Object | TypeFlags.Intersection)) visitObject(path, type, outer);
  }

  function visitObject(path, type, outer) {
    const identity = type.symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface) ? type.symbol : type;
    // A class is listed once, under its own name.
    const isListedElsewhere = outer.length > 0 && type.symbol?.flags & SymbolFlags.Class;
    const isBuiltIn = checker.isTupleType(type) || (identity === type.symbol && !identity.declarations.some(isOwn));
    if (isBuiltIn) {
      const isGeneric = type.objectFlags & ts.ObjectFlags.Reference;
      for (const item of isGeneric ? checker.getTypeArguments(type) : []) visit(path, item, outer);
    } else if (!isListedElsewhere && !outer.includes(identity)) {
      visitMembers(path, type, [...outer, identity]);
    }
  }

  function visitMembers(path, type, outer) {
    for (const member of type.getProperties().filter(isPublic)) {
      visit(`${path}.${member.name}`, checker.getTypeOfSymbol(member), outer);
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (signature.declaration && ts.getCombinedModifierFlags(signature.declaration) & HIDDEN) continue;
      for (const [place, parameter] of signature.parameters.entries()) {
        visit(`${path}(${place + 1})`, checker.getTypeOfSymbol(parameter), outer);
      }
      visit(`${path}()`, signature.getReturnType(), outer);
    }
  }

  for (const [entry, file] of Object.entries(entries)) {
    const source = program.getSourceFile(file);
    for (const exported of source ? checker.getExportsOfModule(checker.getSymbolAtLocation(source)) : []) {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (symbol.flags & SymbolFlags.Value) visit(`${entry} ${exported.name}`, checker.getTypeOfSymbol(symbol), []);
      if (symbol.flags & SymbolFlags.Type) {
        visit(`${entry} type ${exported.name}`, checker.getDeclaredTypeOfSymbol(symbol), []);
      }
    }
  }
  return surface;
}
