import { useMessage } from 'naive-ui';
import { toFailure } from '#main/contract/errors';

const SHOWN_MS = 10_000;

/** Gives a function that shows an error at the foot of the window. Cancelling is no error. */
export function useShowError(): (error: unknown) => void {
  const messages = useMessage();
  const shown = new Set<string>();
  return (error) => {
    const { code, message } = toFailure(error);
    if (code === 'CANCELLED' || shown.has(message)) return;
    shown.add(message);
    messages.error(message, { duration: SHOWN_MS, onLeave: () => shown.delete(message) });
  };
}
