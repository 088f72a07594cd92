import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import type { ContractRouterClient } from '@orpc/contract';
import type { Page } from 'playwright/test';
import type { contract } from '../../../src-main/contract/index';
import { PROJECT_HEADER, type ProjectInfo } from '../../../src-main/contract/projects';
import { RPC_PATH } from '../../../src-main/contract/transfers';

const CLI = fileURLToPath(new URL('../../../out/main/cli.js', import.meta.url));

/** The built `yanta studio`, with a home of its own, and the page that shows it. */
export class Studio {
  readonly home = mkdtempSync(join(tmpdir(), 'yanta-e2e-'));
  /** The address with its token, as the command printed it. */
  url = '';
  /** The project that `yanta` and `client` work on. */
  project?: ProjectInfo;
  private process?: ChildProcess;
  private readonly env = { ...process.env, YANTA_HOME: this.home, TMPDIR: this.home };

  constructor(private readonly page: Page) {}

  async start(...flags: string[]) {
    const child = spawn(process.execPath, [CLI, 'studio', '--no-open', ...flags], {
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = child;
    const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (!value) throw new Error('The studio did not start. Has it been built?');
    this.url = value;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (this.process?.kill(signal)) await once(this.process, 'exit');
  }

  /** Stops the core (SIGKILL is a power cut), starts it again and shows the same screen. */
  async restart(signal?: NodeJS.Signals) {
    const { hash } = new URL(this.page.url());
    await this.page.goto('about:blank');
    await this.stop(signal);
    await this.start();
    await this.visit(hash.slice(1));
  }

  async dispose() {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The typed RPC, for setting a scene. */
  get client(): ContractRouterClient<typeof contract> {
    const { origin, hash } = new URL(this.url);
    const authorization = `Bearer ${hash.replace('#token=', '')}`;
    const headers = { authorization, [PROJECT_HEADER]: this.project?.id ?? '' };
    return createORPCClient(new RPCLink({ url: origin + RPC_PATH, headers }));
  }

  async createProject({ name = 'Test project', from = 'en', to = 'ne' } = {}) {
    return (this.project = await this.client.projects.create({ folder: name, from, to }));
  }

  /** Shows a screen of the project, such as "train". */
  async open(path = '') {
    await this.visit(`/p/${this.project?.id}/${path}`);
  }

  async visit(route = '/') {
    const { origin } = new URL(this.url);
    if (!this.page.url().startsWith(origin)) {
      await this.page.goto(this.url);
      await this.page.getByRole('heading', { name: 'Yanta' }).waitFor();
    }
    await this.page.goto(`${origin}/#${route}`);
  }

  /** Runs the command in the project's folder and gives its output. Rejects if it fails. */
  async yanta(...args: string[]) {
    const options = { cwd: this.project?.folder ?? this.home, env: this.env };
    return (await promisify(execFile)(process.execPath, [CLI, ...args], options)).stdout;
  }

  /** Writes a file outside the project and gives its path. An array is written as lines. */
  writeFile(name: string, content: string | Uint8Array | string[]) {
    const path = join(this.home, name);
    writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
    return path;
  }

  /** Saves the screen in both themes, if YANTA_SCREENSHOTS names a folder. */
  async screenshot(name: string) {
    const folder = process.env.YANTA_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.waitForTimeout(300);
      const path = join(folder, `${name}-${colorScheme}.png`);
      await this.page.screenshot({ path, animations: 'disabled' });
    }
  }
}
