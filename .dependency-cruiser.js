// Tests may reach across the layers to set a scene. What ships may not.
const TESTS = ['\\.test\\.tsx?$', '(^|/)testing/', '^e2e/'];
const OURS = '^(api|worker|web|libs|cli|checks|load-tests|testing|e2e)/';

/** Of our own code, `from` may import only itself and the folders in `allowed`. */
function layer(from, allowed) {
  return {
    name: `layer-${from.replace('/', '-')}`,
    comment: `${from} may import only: ${[from, ...allowed].join(', ')}.`,
    severity: 'error',
    from: { path: `^${from}/`, pathNot: TESTS },
    to: { path: OURS, pathNot: [from, ...allowed].map((folder) => `^${folder}/`) },
  };
}

/** Each area imports only from those before it. */
const AREAS = ['messages', 'accounts', 'school', 'attendance', 'safety', 'results', 'operations'];
const HOMES = '^(api/src|worker/src|web/src/areas|libs/(core|domain|contracts))';
const inAreas = (areas) => `${HOMES}/(${areas.join('|')})/`;

const APP = '^(api/src|worker/src|web/src|libs/core)/app/';
/** What stands above the areas and puts them together. */
const COMPOSERS = [
  APP,
  '^api/src/(main|start-api|app\\.module|realtime/|heavy-work/tasks)',
  '^worker/src/(main|start-worker)',
  '^web/src/(main|start|service-worker/)',
  '^libs/contracts/routes',
];

const areaOrder = AREAS.map((area, place) => ({
  name: `area-${area}`,
  comment: `${area} may import only: ${AREAS.slice(0, place + 1).join(', ')}.`,
  severity: 'error',
  from: { path: inAreas([area]), pathNot: TESTS },
  to: { path: [APP, ...AREAS.slice(place + 1).map((later) => inAreas([later]))] },
}));

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...areaOrder,
    {
      name: 'shared-code-knows-no-area',
      comment: 'Every area imports it, so it would be a way round their order.',
      severity: 'error',
      from: { path: [HOMES, '^web/src/'], pathNot: [...TESTS, ...COMPOSERS, inAreas(AREAS)] },
      to: { path: [APP, inAreas(AREAS)] },
    },
    layer('checks', []),
    layer('libs/domain', []),
    layer('libs/contracts', ['libs/domain']),
    layer('libs/platform', ['libs/domain', 'libs/contracts']),
    layer('libs/core', ['libs/domain', 'libs/contracts', 'libs/platform']),
    layer('api', ['libs']),
    layer('worker', ['libs']),
    layer('web', ['libs/domain', 'libs/contracts']),
    layer('cli', ['libs', 'api', 'worker']),
    layer('load-tests/harness', ['load-tests/k6', 'cli/launcher', 'libs/domain', 'libs/contracts']),
    layer('load-tests/k6', []),
    {
      name: 'no-io-in-shared-rules',
      comment: 'Domain and contracts also run in the browser. A pure package may join this list.',
      severity: 'error',
      from: { path: '^libs/(domain|contracts)/', pathNot: TESTS },
      to: { pathNot: [OURS, 'node_modules/(@types/)?(i18next|zod)/'] },
    },
    {
      name: 'bootstrap-stands-alone',
      comment: 'It runs before anything is installed or compiled.',
      severity: 'error',
      from: { path: '^cli/launcher/bootstrap/', pathNot: TESTS },
      to: { pathNot: '^cli/launcher/bootstrap/.*\\.js$', dependencyTypesNot: ['core'] },
    },
    {
      name: 'no-development-package-in-the-server',
      comment: 'The image is built without them.',
      severity: 'error',
      from: { path: '^(api|worker|libs|cli)/', pathNot: TESTS },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { pathNot: TESTS },
      to: { path: TESTS, pathNot: 'node_modules/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-unresolved-import',
      comment: 'An import that leads nowhere would slip past every other rule.',
      severity: 'error',
      from: {},
      // Only Jest knows the first name, only k6 the second, and only Vite the third.
      to: { couldNotResolve: true, pathNot: ['^#testing/', '^k6(/|$)', '^virtual:'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // An import of types alone ties two layers together just as well.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      // `types` leads '#domain/…' and its kin to the sources, where `default` would lead to dist.
      conditionNames: ['types', 'import', 'require', 'node', 'default'],
    },
  },
};
