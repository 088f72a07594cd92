import { createORPCClient, ORPCError } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import type { ContractRouterClient } from '@orpc/contract';
import { createTanstackQueryUtils, type RouterUtils } from '@orpc/tanstack-query';
import { YantaError, type ErrorCode, type Failure } from '#main/contract/errors';
import type { contract } from '#main/contract/index';
import { PROJECT_HEADER } from '#main/contract/projects';
import { DOWNLOAD_PATH, RPC_PATH, UPLOAD_PATH } from '#main/contract/transfers';
import { saveBlob } from '#renderer/components/save-blob.ts';

export type Client = ContractRouterClient<typeof contract>;

/** The core, as seen from one project or from none. Whatever fails rejects with a YantaError. */
export interface Api {
  client: Client;
  /** Options and keys for TanStack Query. */
  orpc: RouterUtils<Client>;
  /** Gives a path at which the core can read the file. The desktop app copies nothing. */
  upload(file: File): Promise<string>;
  /** Saves a file that the core wrote to a reserved path. */
  download(path: string): Promise<void>;
}

const UNREACHABLE = 'Yanta is not answering. Start it again and open the address that it prints.';
const STALE_TOKEN = 'This page is from an earlier start. Open the address that Yanta printed.';

async function send(request: Request): Promise<Response> {
  const response = await fetch(request).catch((error: unknown) => {
    throw request.signal.aborted ? error : new YantaError('NETWORK', UNREACHABLE);
  });
  if (response.status === 401) throw new YantaError('NETWORK', STALE_TOKEN);
  return response;
}

export function connect(token: string, projectId = ''): Api {
  const headers = { authorization: `Bearer ${token}`, [PROJECT_HEADER]: projectId };
  const link = new RPCLink({
    url: location.origin + RPC_PATH,
    headers,
    fetch: send,
    interceptors: [
      ({ next }) =>
        next().catch((error: unknown) => {
          if (!(error instanceof ORPCError)) throw error;
          throw new YantaError(error.code as ErrorCode, error.message, error.data);
        }),
    ],
  });
  const client: Client = createORPCClient(link);

  async function transfer(url: string, init?: RequestInit): Promise<Response> {
    const response = await send(new Request(url, { ...init, headers }));
    if (!response.ok) throw YantaError.from((await response.json()) as Failure);
    return response;
  }

  return {
    client,
    orpc: createTanstackQueryUtils(client),
    async upload(file) {
      const onDisk = window.desktop?.pathOf(file);
      if (onDisk) return onDisk;
      const url = `${UPLOAD_PATH}?${new URLSearchParams({ name: file.name })}`;
      const response = await transfer(url, { method: 'POST', body: file });
      return ((await response.json()) as { path: string }).path;
    },
    async download(path) {
      const response = await transfer(`${DOWNLOAD_PATH}?${new URLSearchParams({ path })}`);
      saveBlob(await response.blob(), path.split(/[\\/]/).at(-1));
    },
  };
}
