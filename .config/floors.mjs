import path from 'node:path';

/** The back end, from the ground up. A folder imports only those named before it, on its own floor or below. */
const FLOORS = {
  platform: ['core', 'store', 'services', 'cli', 'config', 'files', 'jobs', 'http', 'outside'],
  formats: ['documents', 'rich-text', 'sheet-writer', 'uploads', 'tables'],
  reading: ['names', 'titles', 'product-lines', 'extract', 'credentials', 'record'],
  access: [],
  messaging: ['editor-images', 'feeds', 'sms', 'outbox', 'mail', 'inbox', 'delivery'],
  people: [
    'dictionaries',
    'organisations',
    'announcements',
    'menus',
    'providers',
    'bindings',
    'sign-in',
    'roles',
    'sign-on',
    'second-factor',
    'account',
    'users',
  ],
  // prettier-ignore
  records: [
    'notices', 'attachments', 'sweeps', 'companies', 'our-company', 'linking', 'ledger', 'projects', 'corrections',
    'product-lines', 'reread', 'holdings',
  ],
  intake: ['sources', 'import', 'collect'],
  analysis: ['statistics', 'graph', 'evaluation', 'forecasts', 'prices'],
  sales: [
    'search',
    'policies',
    'subscriptions',
    'decision',
    'pursuits',
    'customers',
    'watches',
    'portraits',
    'ecosystem',
    'home',
  ],
  output: ['orders', 'exports', 'reports'],
  admin: ['backup', 'codegen', 'assistants', 'config', 'operations', 'health', 'sample'],
  main: ['registry', 'open', 'api', 'cli'],
};

const ROOT = path.join(import.meta.dirname, '..');
const ROOMS = Object.entries(FLOORS).flatMap(([floor, folders]) =>
  folders.length > 0 ? folders.map((folder) => `${floor}/${folder}`) : floor,
);

const inBackEnd = (file) => path.relative(path.join(ROOT, 'lib/backend'), file).replaceAll(path.sep, '/');
const heightOf = (name) => ROOMS.findIndex((room) => `${name.replace(/\.ts$/, '')}/`.startsWith(`${room}/`));

/** An ESLint rule. It sees types and `import()` too. */
export const floors = {
  create(context) {
    const own = heightOf(inBackEnd(context.filename));
    function check({ source }) {
      const written = source?.value ?? '';
      const base = written.startsWith('@/') ? ROOT : written.startsWith('.') && path.dirname(context.filename);
      const target = base && inBackEnd(path.join(base, written.replace(/^@\//, '')));
      if (!target || target.startsWith('..')) return;
      const height = heightOf(target);
      if (height >= 0 && height <= own) return;
      const message = `${target} is not below ${ROOMS[own]}. Move the shared part down, or add a list to Registry.`;
      context.report({ node: source, message });
    }
    if (own < 0) return { Program: (node) => context.report({ node, message: 'Name this folder in floors.mjs.' }) };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
