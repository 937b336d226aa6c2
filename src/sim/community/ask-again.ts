import { refuse } from '../../shared/refusal.ts';
import { ownCommand } from '../commands/own.ts';
import { approvalOf, askApproval } from './approval.ts';
export const askAgain = ownCommand({
  id: 'ask-again',
  label: 'Ask again',
  menu: '',
  check: ({ work, character }) =>
    character && approvalOf(work.sim, character.id) === 'sent-back'
      ? undefined
      : refuse('not-sent-back', 'That is for a character whom staff have sent back.'),
  run({ work, character }) {
    if (character) askApproval(work, character.id);
    return {};
  },
});
