import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

export interface Module {
  /** Each top-level name's statement. The default export is also under `default`. */
  declared: Map<string, ts.Node>;
  imported: Map<string, { file: string; name: string }>;
  /** What runs when it is loaded. */
  effects: ts.Node[];
}

/** The product's own file that an import names. A package gives undefined. */
export function resolve(from: string, specifier: string): string | undefined {
  if (!/^[.#]/.test(specifier)) return undefined;
  const path = specifier.startsWith('#')
    ? `libs/${specifier.slice(1)}`
    : join(dirname(from), specifier.replace(/\.js$/, ''));
  return [`${path}.ts`, `${path}.tsx`].find(existsSync);
}

function read(file: string): Module {
  const source = ts.createSourceFile(
    file,
    readFileSync(file, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const module: Module = { declared: new Map(), imported: new Map(), effects: [] };
  for (const statement of source.statements) {
    if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) {
      addImports(module, statement);
    } else if (ts.isVariableStatement(statement)) {
      for (const each of statement.declarationList.declarations)
        for (const name of each.name.getText().match(/\w+/g)) module.declared.set(name, each);
    } else if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) {
      if (statement.name) module.declared.set(statement.name.text, statement);
      if (ts.getCombinedModifierFlags(statement) & ts.ModifierFlags.Default)
        module.declared.set('default', statement);
    } else if (ts.isExportAssignment(statement)) {
      module.declared.set('default', statement);
    } else {
      module.effects.push(statement);
    }
  }
  return module;
}

function addImports(module: Module, node: ts.ImportDeclaration | ts.ExportDeclaration): void {
  const specifier = node.moduleSpecifier?.getText().slice(1, -1);
  const file = specifier && resolve(node.getSourceFile().fileName, specifier);
  if (!file) return;
  const clause = ts.isImportDeclaration(node) ? node.importClause : undefined;
  if (clause?.name) module.imported.set(clause.name.text, { file, name: 'default' });
  const names = ts.isImportDeclaration(node) ? clause?.namedBindings : node.exportClause;
  if (!names) return;
  if (!('elements' in names)) module.imported.set(names.name.text, { file, name: '*' });
  else
    for (const { name, propertyName = name } of names.elements)
      module.imported.set(name.text, { file, name: propertyName.text });
}

const modules = new Map<string, Module>();

export function moduleAt(file: string): Module {
  if (!modules.has(file)) modules.set(file, read(file));
  return modules.get(file);
}
