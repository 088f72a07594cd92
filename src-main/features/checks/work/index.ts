import { chooseDirection } from '#main/features/training/index';
import { handle, type Handlers } from '#main/jobs/kind';
import { checkTranslation } from '#main/language/checks/index';
import { withStore } from '#main/store/store';
import { checkTask } from '../checking';
import { habitsOf, termsOf } from './knowledge';

export { habitsOf };

export const handlers: Handlers = handle(checkTask, ({ folder, from, termLists, pairs }) =>
  withStore(folder, async (store) => {
    const direction = chooseDirection(store, { from });
    const terms = await termsOf(store, direction, termLists);
    const habits = await habitsOf(store, direction);
    return pairs.map((pair) => checkTranslation(pair, { terms, habits }));
  }),
);
