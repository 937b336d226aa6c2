/** What `/7 help` says of each command. docs/mhirdrun.md has the rulings in full. */
export const HELP: Record<string, string> = {
  attack:
    'Opens a fight against someone near you, and rolls the first blow at once, with your weapon or your fists. Post in local chat first.',
  join: 'Takes a side in a fight that is still gathering.',
  'join-the-fray': 'Takes a side in a fight that has begun, if the rules let you in. You go last in the order.',
  ready: 'Says that your side has gathered, so that the controller may start.',
  start:
    'Shuffles the order of turns and locks the sides, which begins the fight. It is for the controller, once the other side is ready.',
  shuffle: 'Draws the order of turns, once. Start does this and Lock together.',
  lock: 'Closes the sides to newcomers. The fight begins once it is also shuffled.',
  unlock: 'Lets others join again. Once the fight runs, only staff may.',
  dismiss: 'Sends away someone who joined the side that you started, before they have rolled.',
  'hack-and-slash':
    'Attacks with a melee weapon: 2d6 and STR, or DEX with a precise one. On 10+ choose two, and on 7-9 one: deal damage, keep your guard, expose them, or give a debility. Unless you keep your guard you are left vulnerable, as you are on a miss.',
  volley:
    'Attacks with a ranged weapon: 2d6 and DEX. On 10+ you deal your damage. On 7-9 you deal it at a cost that you choose.',
  brawl:
    'Attacks with empty hands: 2d6 and the better of STR and DEX. On 10+ it deals 1d8, and on 7-9 1d6 and leaves you vulnerable, as a miss does. It never kills.',
  'house-move': 'Uses one of the spells or class moves that you know.',
  'let-go': 'Ends a hold, a spell that you are keeping up, or your summoned ally.',
  'strike-summons': "Attacks an enemy's summoned ally with what you have in hand. It takes your turn.",
  'call-guard':
    "On an enemy's turn, sets a guard of your side's place on them. They must be vulnerable, and their side must have struck first.",
  'run-away': 'Rolls to leave the fight.',
  'switch-it-up':
    'Changes the weapon in your hand. It is free outside a fight. In one it takes your Interrupt, or your Standard Move if that is spent.',
  pass: 'Ends your turn with no move.',
  'still-writing': 'Gives you more time for your post.',
  defend:
    'Steps in when an ally is about to be hurt: 2d6 and CON. It takes your Interrupt, and a dialog asks whenever you may.',
  'last-gasp': 'The roll at 0 HP, which decides whether you stay on your feet. A dialog asks for it.',
  'six-questions': 'The questions to weigh before you rule on the fate of someone you have felled.',
  recover: 'Clears your debilities and vulnerability, outside a fight.',
  rest: 'Starts a rest, which in time restores your HP, mana and ammo. Damage or most moves of your own break it.',
  'defy-danger': 'Rolls 2d6 and the stat that fits how you face a danger.',
  'saving-throw': 'Rolls to resist something that is being done to you.',
  'long-drop': 'Rolls to come through a fall.',
  'bend-bars': 'Rolls 2d6 and STR to force or break something in your way.',
  'defend-object': 'Rolls Defend for a thing or a place that you name.',
  'rip-redshirt': "Rolls to kill a place's nameless guards, while nobody who belongs there is home.",
  'pillage-and-plunder':
    'Rolls to rob a place that has no guards left and nobody home. Unless you leave no evidence, its holders learn who did it.',
  ritual: 'Hands in a ritual that you have written, for staff to judge.',
  yield: 'Offers to give up the fight. The other side is asked whether it accepts.',
  'agree-end': 'Asks to end the fight. It ends when everyone still standing has asked.',
  'agree-pause': "Asks to stop the fight's clocks. They stop when everyone has asked.",
  'gain-xp': "Claims today's XP for each of your living characters. It costs no turn.",
  'level-up': 'Spends XP on your next level and a new move, outside a fight.',
  carry: 'Adds a weapon to those that you carry, outside a fight.',
  'leave-weapon': 'Leaves one of your weapons behind, outside a fight.',
  'take-shield': 'Takes up a shield, for +1 armor.',
  'leave-shield': 'Leaves your shield behind.',
  'set-race': "Sets your character's race, until it has rolled or been approved.",
};
