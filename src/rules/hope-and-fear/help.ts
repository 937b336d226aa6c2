/** What `/7 help` says of the moves. docs/hope-and-fear.md has the rulings in full. */
export const HELP: Record<string, string> = {
  'action-roll':
    'Rolls the Hope die and the Fear die with a trait. The higher die says who gains: you a Hope, or the GM a move or a Fear. Doubles are a critical success. Add a difficulty, advantage, an Experience or a modifier.',
  'reaction-roll': 'As an action roll, but it gives no Hope, Fear or token.',
  'roll-as-asked': 'Makes the roll that the GM has asked you for.',
  'ask-roll': 'Asks a player for a roll, with its trait and difficulty.',
  'help-ally': "Spends 1 Hope to add a d6 to an ally's next action roll.",
  adjust: 'Changes HP, Stress, Hope or Evasion. The table is told.',
  'add-experience': 'Adds an Experience to your sheet. Its bonus costs 1 Hope a roll.',
  tracker: 'Puts the action tracker out or away. While it is out, each action roll adds a token.',
  'convert-tokens': 'Turns two tokens into one Fear.',
  'spend-fear': 'Spends Fear to interrupt, add tokens, use a feature or improvise. The table is told.',
  'adversary-attack': "Rolls an adversary's d20 against a character's Evasion, and on a hit its damage.",
  'mark-adversary': "Changes an adversary's HP or Stress. The table is told the change, and not what is left.",
  'adversary-figures': 'Gives an adversary HP, Stress, a difficulty and an attack.',
  activate: 'Spends a token for an adversary to act.',
};
