import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { toFailure, YantaError } from '#main/contract/errors';
import { PROJECT_HEADER } from '#main/contract/projects';
import { DOWNLOAD_PATH, RPC_PATH, UPLOAD_PATH } from '#main/contract/transfers';
import type { Core } from '#main/features/core';
import { Guard, SECURITY_HEADERS } from './guard';
import { createRpcHandler } from './rpc';
import { Transfers } from './transfers';

export interface StudioServer {
  /** The studio's address, with the launch token in its fragment. */
  url: string;
  close(): Promise<void>;
}

function answer(response: ServerResponse, status: number, body: object): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Serves the renderer and the RPC on loopback. Port 0 takes any free one. */
export async function startServer(core: Core, port = 0): Promise<StudioServer> {
  const server = createServer({ requestTimeout: 0 }).listen(port, '127.0.0.1');
  await once(server, 'listening').catch(() => {
    throw new YantaError(
      'BUSY',
      `Port ${port} is taken or not allowed. Choose another with --port.`,
    );
  });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const guard = new Guard(host);
  const transfers = await Transfers.create();
  const rpc = createRpcHandler();
  const serveRenderer = sirv(core.places.renderer, { etag: true });

  async function serveApi(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!guard.hasToken(request)) {
      return answer(response, 401, {
        message: 'Open the address that Yanta printed when it started.',
      });
    }
    response.setHeader('cache-control', 'no-store');
    const { pathname, searchParams } = new URL(request.url ?? '', `http://${host}`);
    if (request.method === 'POST' && pathname === UPLOAD_PATH) {
      return answer(response, 200, {
        path: await transfers.upload(searchParams.get('name') ?? '', request),
      });
    }
    if (request.method === 'GET' && pathname === DOWNLOAD_PATH) {
      return transfers.download(searchParams.get('path') ?? '', response);
    }
    const context = { core, transfers, projectId: String(request.headers[PROJECT_HEADER]) };
    const { matched } = await rpc.handle(request, response, { prefix: RPC_PATH, context });
    if (!matched) answer(response, 404, { message: 'There is nothing at this address.' });
  }

  server.on('request', (request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    if (!guard.isLocal(request))
      return answer(response, 403, { message: 'Yanta answers only its own page.' });
    // The renderer's files hold nothing of the user's, and must load before the token is read.
    serveRenderer(request, response, () => {
      serveApi(request, response).catch((error: unknown) =>
        answer(response, 400, toFailure(error)),
      );
    });
  });

  return {
    url: `http://${host}/#token=${guard.token}`,
    async close() {
      server.close().closeAllConnections();
      await transfers.close();
    },
  };
}
