import { ORPCError, ValidationError } from '@orpc/server';
import { BodyLimitPlugin, RPCHandler } from '@orpc/server/node';
import { toFailure, type Failure } from '#main/contract/errors';
import type { CallContext } from './procedures';
import { router } from './router';

/** Files travel as uploads, so no call needs more. */
const MAX_CALL_BYTES = 16 * 2 ** 20;

function describe(error: unknown): Failure {
  if (error instanceof ORPCError && error.cause instanceof ValidationError) {
    const [{ path = [], message }] = error.cause.issues;
    const field = path.filter((key) => typeof key === 'string').at(-1) ?? 'input';
    return { code: 'INVALID_INPUT', message: `The ${field} is not valid: ${message}.` };
  }
  return toFailure(error);
}

/** Every error reaches the page as an ORPCError with a Failure's code, message and details. */
export function createRpcHandler(): RPCHandler<CallContext> {
  return new RPCHandler(router, {
    plugins: [new BodyLimitPlugin({ maxBodySize: MAX_CALL_BYTES })],
    clientInterceptors: [
      (call) =>
        call.next().catch((error: unknown) => {
          const { code, message, details } = describe(error);
          throw new ORPCError(code, {
            message,
            data: details,
            status: code === 'INTERNAL' ? 500 : 400,
          });
        }),
    ],
  });
}
