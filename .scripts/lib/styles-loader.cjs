// Next.js would link styles as files, and on a slow line those wait behind the script while the page stays blank.
// So an imported CSS module gives only its class names, and `sheet.css` gives the text of all styles, for the document.
// The modules are named `*.pcss`, as Next.js keeps a server component's `*.css` import for itself.
const { readdirSync } = require('node:fs');
const path = require('node:path');
const { build } = require('esbuild');

const COMPONENTS = path.join(__dirname, '../../components');
const BROWSERS = ['chrome111', 'firefox111', 'safari16.4'];
const OPTIONS = { bundle: true, write: false, outdir: 'unwritten', minifyWhitespace: true, minifySyntax: true };

/** The kit comes first, so that a feature's rule wins over an equal one of the kit. */
function allModules() {
  const files = readdirSync(COMPONENTS, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.pcss'))
    .sort();
  const names = files.map((file) => path.basename(file));
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw new Error(`Two files are called ${twice}. Classes are named after their file, so rename one.`);
  const isKit = (/** @type {string} */ file) => file.startsWith(`ui${path.sep}`);
  return [...files.filter(isKit), ...files.filter((file) => !isKit(file))].map((file) => path.join(COMPONENTS, file));
}

/**
 * @param {string} contents
 * @param {'.js' | '.css'} wanted
 */
async function compile(contents, wanted) {
  const { outputFiles = [], metafile } = await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: COMPONENTS },
    absWorkingDir: COMPONENTS,
    loader: { '.pcss': 'local-css' },
    format: 'esm',
    target: BROWSERS,
    metafile: true,
  });
  const sources = Object.keys(metafile.inputs).filter((file) => file.endsWith('.css'));
  return {
    text: outputFiles.find((file) => file.path.endsWith(wanted))?.text ?? '',
    sources: sources.map((file) => path.join(COMPONENTS, file)),
  };
}

/**
 * @typedef {object} LoaderContext
 * @property {string} resourcePath
 * @property {() => { empty?: boolean }} getOptions
 * @property {(file: string) => void} addDependency
 * @property {(folder: string) => void} addContextDependency
 */

/** @this {LoaderContext} */
module.exports = async function stylesLoader() {
  const file = this.resourcePath;
  if (file.endsWith('.pcss')) return (await compile(`export { default } from ${JSON.stringify(file)}`, '.js')).text;
  if (this.getOptions().empty) return `export default ''`;
  const imports = [file, ...allModules()].map((one) => `import ${JSON.stringify(one)};`);
  const { text, sources } = await compile(imports.join(''), '.css');
  this.addContextDependency(COMPONENTS);
  for (const source of sources) this.addDependency(source);
  return `export default ${JSON.stringify(text)}`;
};
