import { join } from 'node:path';
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** A module and all that it imports outright. */
function reach(graph: Graph, id: string, found = new Set<string>()): Set<string> {
  if (found.has(id)) return found;
  found.add(id);
  for (const each of graph.getModuleInfo(id)?.importedIds ?? []) reach(graph, each, found);
  return found;
}

const isLibrary = (id: string): boolean => /node_modules\/(?!lucide-react)/.test(id);
const isPart = (id: string): boolean => /lucide-react|\/src\/(components|lib)\/|\/libs\//.test(id);

/**
 * Left alone, the bundler makes a file of every shared icon, and a screen costs forty requests.
 * Each chunk here imports only from those before it, so they cannot form a cycle.
 */
function namer(graph: Graph, source: string): (id: string) => string | null {
  const from = (path: string): Set<string> => reach(graph, join(source, path));
  const main = from('main.tsx');
  const translator = from('../../libs/domain/translator.ts');
  const start = from('start.tsx');
  const shell = from('app/shell/shell.tsx');
  const register = from('app/staff-attendance-page.tsx');
  reach(graph, `${source}/areas/attendance/offline/staff-device.tsx`, register);
  reach(graph, `${source}/areas/safety/trips/own-trips.tsx`, register);
  const overview = from('app/overview/parent-overview-page.tsx');
  const signIn = from('areas/accounts/sign-in/login-page.tsx');
  const isDaily = (id: string): boolean => [shell, register, overview].some((it) => it.has(id));
  const isPlainPart = (id: string): boolean =>
    [...reach(graph, id)].every((each) => start.has(each) || isPart(each));

  return (id) => {
    if (id.startsWith('\0virtual:language-')) return id.replace('\0virtual:', '');
    // One copy for all the languages, which an English page does not fetch.
    if (translator.has(id) && !main.has(id)) return 'language-engine';
    // Apart from the rest, which calls `t` as it loads and so must wait for the language.
    if (main.has(id)) return 'main';
    if (start.has(id)) return isLibrary(id) ? 'libraries' : 'start';
    if (isDaily(id) && (signIn.has(id) || isPlainPart(id))) return 'start';
    if (shell.has(id) || (register.has(id) && overview.has(id))) return 'shell';
    if (register.has(id)) return 'register';
    if (overview.has(id)) return 'overview';
    return id.includes('lucide-react') ? 'icons' : null;
  };
}

export function chunkGroups(source: string): Rolldown.CodeSplittingGroup[] {
  let nameOf: ReturnType<typeof namer> | undefined;
  return [
    {
      debugName: 'first-load',
      name: (id, graph) => (nameOf ??= namer(graph, source))(id),
      includeDependenciesRecursively: false,
    },
  ];
}
