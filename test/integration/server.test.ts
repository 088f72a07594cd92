import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingHttpHeaders } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import type { ContractRouterClient } from '@orpc/contract';
import { afterAll, describe, expect, it } from 'vitest';
import type { contract } from '#main/contract/index';
import { PROJECT_HEADER } from '#main/contract/projects';
import { DOWNLOAD_PATH, RPC_PATH, UPLOAD_PATH } from '#main/contract/transfers';
import { startServer } from '#main/server/server';
import { createCore, scratchFolder } from '../support/yanta';

const core = createCore();
const server = await startServer(core);
afterAll(() => server.close());

const { origin, port, hash } = new URL(server.url);
const token = hash.replace('#token=', '');
const authorised = { authorization: `Bearer ${token}` };

/** Always to the server above, whatever the headers say. `fetch` would not let Host be set. */
function send(method: string, path: string, headers: object = authorised, body?: string) {
  return new Promise<{ status?: number; headers: IncomingHttpHeaders; body: string }>(
    (resolve, reject) => {
      const options = { host: '127.0.0.1', port, method, path, headers: { ...headers } };
      request(options, async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: await text(response),
        }),
      )
        .on('error', reject)
        .end(body);
    },
  );
}

const uploadPath = (name: string) => `${UPLOAD_PATH}?${new URLSearchParams({ name })}`;
const downloadPath = (path: string) => `${DOWNLOAD_PATH}?${new URLSearchParams({ path })}`;

async function upload(name: string, content = 'confidential'): Promise<string> {
  return JSON.parse((await send('POST', uploadPath(name), authorised, content)).body).path;
}

function connect(projectId = ''): ContractRouterClient<typeof contract> {
  const headers = { ...authorised, [PROJECT_HEADER]: projectId };
  return createORPCClient(new RPCLink({ url: origin + RPC_PATH, headers }));
}

describe.each([
  ['a call', async () => ['POST', `${RPC_PATH}/projects/defaultFolder`]],
  ['an upload', async () => ['POST', uploadPath('a.txt')]],
  ['a download', async () => ['GET', downloadPath(await upload('a.txt'))]],
])('%s', (_name, prepare) => {
  const otherToken = token.slice(0, -1) + (token.endsWith('A') ? 'B' : 'A');

  it.each([
    ['no token', {}, 401],
    ['an empty token', { authorization: 'Bearer ' }, 401],
    ['a wrong token', { authorization: `Bearer ${otherToken}` }, 401],
    ['the token as a cookie', { cookie: `token=${token}` }, 401],
    ['a foreign Host', { ...authorised, host: `example.test:${port}` }, 403],
    ['localhost as its Host', { ...authorised, host: `localhost:${port}` }, 403],
    ['a foreign Origin', { ...authorised, origin: 'http://example.test' }, 403],
    ['an Origin that only starts alike', { ...authorised, origin: `${origin}0` }, 403],
    ['the null Origin', { ...authorised, origin: 'null' }, 403],
  ])('with %s is refused', async (_case, headers, status) => {
    const [method, path] = await prepare();
    const response = await send(method, path, headers);
    expect(response.status).toBe(status);
    expect(Object.keys(JSON.parse(response.body))).toEqual(['message']);
    expect(Object.keys(response.headers).join()).not.toContain('access-control');
  });

  it('from the studio is served', async () => {
    const [method, path] = await prepare();
    const response = await send(method, path, { ...authorised, origin });
    expect(response.status).toBe(200);
    expect(response.headers['cache-control']).toBe('no-store');
  });
});

describe('the page', () => {
  it('loads without the token, holds none, and may talk only to the core', async () => {
    const { status, headers, body } = await send('GET', '/', {});
    expect(status).toBe(200);
    expect(body).not.toContain(token);
    expect(headers['content-security-policy']).toContain("default-src 'self';");
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });

  it('is refused under a foreign Host', async () => {
    expect((await send('GET', '/', { host: 'example.test' })).status).toBe(403);
  });

  it.each(['/../main/cli.js', '/%2e%2e/main/cli.js', '/%zz'])('has no file at %s', async (path) => {
    expect((await send('GET', path, {})).status).toBe(401);
  });

  it('has a new token at each launch', async () => {
    const second = await startServer(core);
    await second.close();
    expect(Buffer.from(token, 'base64url')).toHaveLength(32);
    expect(second.url).not.toContain(token);
  });
});

describe('transfers', () => {
  it('carry a file there and back once, under its own name', async () => {
    const path = await upload('मेरो फाइल.tsv', 'एक\tone\r\n');
    expect(basename(path)).toBe('मेरो फाइल.tsv');
    expect((await send('GET', downloadPath(path))).body).toBe('एक\tone\r\n');
    await expect.poll(() => existsSync(path)).toBe(false);
    expect((await send('GET', downloadPath(path))).status).toBe(400);
  });

  it('refuse to download a path that was not reserved', async () => {
    const path = join(scratchFolder(), 'private.txt');
    writeFileSync(path, 'confidential');
    const { status, body } = await send('GET', downloadPath(path));
    expect([status, JSON.parse(body).code]).toEqual([400, 'NOT_FOUND']);
    expect(readFileSync(path, 'utf8')).toBe('confidential');
  });

  it('keep an upload in its folder whatever its name', async () => {
    const folder = dirname(dirname(await upload('plain.txt')));
    const elsewhere = join(scratchFolder(), 'x.txt');
    for (const name of ['../x.txt', '..\\x.txt', 'a/../../x.txt', elsewhere]) {
      const path = await upload(name);
      expect([dirname(dirname(path)), basename(path)]).toEqual([folder, 'x.txt']);
    }
    expect(existsSync(elsewhere)).toBe(false);
  });

  it.each(['', '.', '..', 'a/..'])('refuse the name "%s"', async (name) => {
    const { status, body } = await send('POST', uploadPath(name), authorised, 'text');
    expect([status, JSON.parse(body).code]).toEqual([400, 'INVALID_INPUT']);
  });
});

describe('calls', () => {
  it('work on the project that they name', async () => {
    const one = await connect().projects.create({ folder: 'one', from: 'en', to: 'ne' });
    const two = await connect().projects.create({ folder: 'two', from: 'en', to: 'ckb' });
    expect(await connect(one.id).projects.current()).toEqual(one);
    expect(await connect(two.id).projects.current()).toEqual(two);
    await expect(connect('gone').projects.current()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  it('fail with a code and a message for the user', async () => {
    const { projects } = connect();
    await expect(
      projects.create({ folder: 'x', from: 'English!', to: 'ne' }),
    ).rejects.toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining('BCP 47'),
    });
    await projects.create({ folder: 'twice', from: 'en', to: 'ne' });
    await expect(projects.create({ folder: 'twice', from: 'en', to: 'hi' })).rejects.toMatchObject({
      code: 'ALREADY_EXISTS',
    });
    await expect(projects.open({ folder: 'nowhere' })).rejects.toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('nowhere'),
    });
  });

  it('answer a malformed body or an unknown name, and carry on', async () => {
    const json = { ...authorised, 'content-type': 'application/json' };
    expect((await send('POST', `${RPC_PATH}/projects/open`, json, '{')).status).toBe(400);
    expect((await send('POST', `${RPC_PATH}/nothing`)).status).toBe(404);
    expect(await connect().projects.defaultFolder()).toBe(core.places.projects);
  });
});
