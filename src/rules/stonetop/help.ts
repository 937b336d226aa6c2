/** What `/7 help` says of the moves. docs/stonetop.md has the rulings in full. */
export const HELP: Record<string, string> = {
  roll: 'Rolls a move: 2d6 and a stat. 10+ is a strong hit and 7-9 a weak one. A 6- marks XP while the GM is with you. Add advantage, disadvantage or a modifier such as +1.',
  damage: 'Rolls your damage die, with any bonus. Advantage or disadvantage rolls that die twice.',
  'die-of-fate': 'Rolls 1d6, for what is left to chance.',
  'deaths-door':
    'The roll of someone who is dying: describe the Last Door, then roll 2d6 with no stat. On 10+ you are back with 1 HP and a mark, on 7-9 out of the action, and on 6- you choose your fate.',
  'custom-move': 'Makes one of the moves that the GM or staff have written and revealed.',
  'trigger-move': 'Makes a custom move happen to a player, even a hidden one.',
  'read-move': 'Tells you as much of a custom move as you may know.',
  'write-move': 'Adds a custom move to your table.',
  'level-up': 'Spends 6 XP, and 2 more for each level you have, on the next level.',
  'take-damage': 'Takes damage off HP. A lethal blow that leaves 0 HP leaves you dying.',
  heal: 'Gives HP back.',
  'order-follower': 'Rolls a move for a follower: +1 with a tag that fits, or +2 if they are also exceptional.',
  'end-session':
    'Asks everyone the four questions, each worth 1 XP if all say yes, and opens the claims for instinct and relationship.',
};
