import { refuse } from '../../shared/refusal.ts';
import { ownCommand } from '../../sim/own-command.ts';
import { approvalOf, askApproval } from './approval.ts';
export const askAgain = ownCommand({
  id: 'ask-again',
  label: 'Ask again',
  help: 'Asks staff to look again at a character that they sent back.',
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
