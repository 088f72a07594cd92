/** `npm run bench -- [NAME...]` runs the named files of suites/, or all that are not long. */
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

// Some suites load ONNX Runtime themselves, outside a worker.
process.env.ORT_DISABLE_TELEMETRY = '1';

const suites = readdirSync(new URL('suites', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replace(/\.ts$/, ''));
const named = process.argv.slice(2);
const unknown = named.filter((name) => !suites.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark named ${unknown.join(', ')}. There are: ${suites.join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of named.length > 0 ? named : suites) {
  const suite = await import(`./suites/${name}.ts`);
  if (suite.long && named.length === 0) {
    console.log(`\n# ${name}: long, so it runs only when named`);
    continue;
  }
  console.log(`\n# ${name}`);
  try {
    await suite.run();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
