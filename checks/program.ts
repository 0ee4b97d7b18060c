import { relative } from 'node:path';
import ts from 'typescript';

const config = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path))
  .config as unknown;
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const program = ts.createProgram(fileNames, options);

/** The compiler's view of the server. */
export const checker = program.getTypeChecker();

export const pathOf = (node: ts.Node): string => relative('.', node.getSourceFile().fileName);

export function placeOf(node: ts.Node): string {
  const { line } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
  return `${pathOf(node)}:${line + 1}`;
}

/** Every node of the API, the worker, the libraries and the command that passes the test. */
export function nodes<Node extends ts.Node>(test: (node: ts.Node) => node is Node): Node[] {
  const found: Node[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter((file) => /^(api|worker|libs|cli)\/.*(?<!\.generated)\.ts$/.test(pathOf(file)))
    .forEach(visit);
  return found;
}
