/** Who may import whom. docs/architecture.md explains the layers. */
const layers = {
  shell: ['contract'],
  server: ['features', 'contract'],
  cli: ['features', 'contract'],
  features: ['jobs', 'store', 'formats', 'net', 'language', 'contract', 'nmt'],
  jobs: ['store', 'contract'],
  nmt: ['graph', 'runtime', 'formats', 'language', 'contract'],
  store: ['language', 'contract'],
  formats: ['language', 'contract'],
  runtime: ['contract'],
  net: ['contract'],
  graph: ['contract'],
  language: ['contract'],
  contract: [],
};

const work = '^src-main/features/[^/]+/work/';
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyImporter = (library, folder) =>
  forbid(`only-importer-of-${library}`, { pathNot: folder }, { path: `node_modules/${library}/` });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) =>
      forbid(
        `${layer}-layer`,
        { path: `^src-main/${layer}/` },
        { path: '^src-', pathNot: `^src-main/(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'renderer-layer',
      { path: '^src-renderer/' },
      { path: '^src-main/', pathNot: '^src-main/(language|contract)/' },
    ),
    forbid(
      'work-runs-in-workers',
      { pathNot: [work, '^src-main/entries/worker.ts$', '^src-main/nmt/'] },
      { path: [work, '^src-main/nmt/'] },
    ),
    forbid(
      'features-meet-through-their-index',
      { path: '^src-main/features/([^/]+)/' },
      {
        path: '^src-main/features/',
        pathNot: ['^src-main/features/$1/', '^src-main/features/[^/]+/(work/)?index.ts$'],
      },
    ),
    forbid(
      'no-io',
      { path: '^src-main/(graph|language|contract)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'only-net-goes-online',
      { pathNot: '^src-main/(net|server)/' },
      { dependencyTypes: ['core'], path: '^(node:)?(https?|http2|net|tls|dgram)$' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true }),
    onlyImporter('sqlite3', '^src-main/store/'),
    onlyImporter('onnxruntime-node', '^src-main/runtime/'),
    onlyImporter('electron', '^src-main/(shell/|entries/(desktop|preload).ts$)'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'types', 'default'],
    },
  },
};
