import { truncate } from '../../text/markdown.ts';
import { shutOut } from '../narrowing.ts';
import type { Veto } from '../rule.ts';

const MAX_QUOTE_LENGTH = 120;

export const shutsOutMessage: Veto = {
  id: 'shuts-out-message',
  accuses: 'always',
  check(hearing) {
    const quotes = shutOut(hearing, 'message').map(
      (index) => `"${truncate(hearing.view.says(index)[0]!, MAX_QUOTE_LENGTH)}"`,
    );
    return quotes.length > 0 && `the old locator now also matches a new message, ${quotes.slice(0, 3).join(' and ')}`;
  },
};
