/** What `/7 help` says of the commands that every fight game has. */

export const HELP: Record<string, string> = {
  attack: 'Opens a fight against someone near you, and rolls the first blow at once. Post in local chat first.',
  join: 'Takes a side in a fight that is still gathering.',

  ready: 'Says that your side has gathered, so that the controller may start.',
  start:
    'Sets the order of turns and locks the sides, which begins the fight. It is for the controller, once the other side is ready.',
  shuffle: 'Draws the order of turns, once. Start does this and Lock together.',
  lock: 'Closes the sides to newcomers. The fight begins once it is also shuffled.',
  unlock: 'Lets others join again. Once the fight runs, only staff may.',
  dismiss: 'Sends away someone who joined the side that you started, before they have rolled.',

  'house-move': 'Uses one of the spells or class moves that you know.',
  again: 'Repeats your last attack of this fight, on the same target.',
  'let-go': 'Ends a hold, a spell that you are keeping up, or your summoned ally.',

  pass: 'Ends your turn with no move.',
  'still-writing': 'Gives you more time for your post.',

  recover: 'Clears the troubles and bonuses that moves have left on you, outside a fight.',
  rest: 'Starts a rest, which in time restores your HP, mana and ammo. Damage or most moves of your own break it.',

  'saving-throw': 'Rolls to resist something that is being done to you.',

  yield: 'Offers to give up the fight. The other side is asked whether it accepts.',
  'agree-end': 'Asks to end the fight. It ends when everyone still standing has asked.',
  'agree-pause': "Asks to stop the fight's clocks. They stop when everyone has asked.",
  'gain-xp': "Claims today's XP for each of your living characters. It costs no turn.",
};
