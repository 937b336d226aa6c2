/** Help and Odds, which read the caller's own menus. */

import type { Controls } from '../../hud/action.ts';
import { type Action, namesOf, nextField, oddsOf, viable } from '../../hud/action.ts';
import { match, plain } from '../../hud/matching.ts';
import { noSuchCommand } from '../../hud/typed.ts';
import { matchChoice } from '../../hud/typed-fields.ts';
import type { Term } from '../../rules/core/glance.ts';
import { capitalized } from '../../rules/core/text.ts';
import { words } from '../../shared/input.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { type OwnCommand, ownCommand, ownView, type Requester, tellCaller } from '../requester.ts';
import { NO_CHARACTER } from './game.ts';

const MOST_EXPLAINED = 3;

const pathOf = (menu: string): string => menu.replaceAll('/', ' > ');

const VOICE_TOPICS = ['voice', 'say', 'speak', 'emote', 'me'];

/** The HUD does this by itself, so it is no command. */
function voiceHelp({ work }: Requester): string[] {
  const channel = work.sim.settings.voiceChannel;
  return channel === 0
    ? []
    : [
        `With a HUD that has a face, /${channel} and your words, or /${channel} /me and a deed, speak as your character.`,
      ];
}

function overview(requester: Requester, controls: Controls): string[] {
  const menus = new Map<string, string[]>();
  for (const { form } of controls.actions().filter((one) => one.form.menu !== undefined && viable(one, {})))
    menus.set(form.menu ?? '', [...(menus.get(form.menu ?? '') ?? []), form.label]);
  return [
    "Touch the HUD for a menu, or type /7 and a button's name, then a target or a choice if you like. You can now use:",
    ...[...menus]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([menu, labels]) => `${menu && `${pathOf(menu)}: `}${labels.join(', ')}`),
    'For what one of them does, or what a status means, type /7 help and its name.',
    ...voiceHelp(requester),
  ];
}

function explained({ character }: Requester, action: Action): string[] {
  const { label, menu, help, aliases = [] } = action.form;

  const odds = character && oddsOf(action, {});
  const refusal = action.check({});
  const typed = [label.toLowerCase(), ...aliases.slice(0, 1)].map((name) => `/7 ${name}`).join(' or ');
  const button = menu === undefined ? '' : `, or press ${pathOf(menu ? `${menu}/${label}` : label)}`;
  return [
    help ? `${label}: ${help}` : `${label}.`,
    ...(odds ? [`Your odds: ${odds}`] : []),
    `Type ${typed}${button}.${refusal ? ` Not just now: ${refusal.message}` : ''}`,
  ];
}

/** A move that staff or the GM wrote is a choice of the command that uses it. */
function explainedChoice(controls: Controls, actions: Action[], topic: string[]): string[] {
  return actions.flatMap((action) => {
    const asked = action.form.menu === '' ? nextField(action, {}) : undefined;
    const [choice] = (asked?.name === 'move' && matchChoice(controls, asked, topic)?.found) || [];
    if (!asked || !choice) return [];
    const odds = oddsOf(action, { [asked.name]: choice.value });
    return [
      `${choice.label}: ${choice.note ? `${choice.note}. ` : ''}It is under ${action.form.label}.`,
      ...(odds ? [`Your odds: ${odds}`] : []),
    ];
  });
}

/** What the words of the caller's game mean, such as its statuses. */
function termsOf(requester: Requester): Term[] {
  const view = ownView(requester);
  const terms = (view && requester.character && requester.work.gameOf(requester.character).glossary?.(view)) || [];
  return terms.filter(({ name }, at) => terms.findIndex((other) => other.name === name) === at);
}

const defined = ({ name, text }: Term): string => `${capitalized(name)}: ${text}`;

function explanation(requester: Requester, controls: Controls, topic: string[]): string[] | Refusal {
  const voice = VOICE_TOPICS.includes(plain(topic.join(' '))) ? voiceHelp(requester) : [];
  if (voice.length > 0) return voice;
  const actions = controls.actions().filter(({ form }) => !form.sentBy);
  const commands = match(topic, actions, namesOf);
  const choices = commands?.whole ? [] : explainedChoice(controls, actions, topic);
  const terms = match(topic, termsOf(requester), ({ name }) => [name]);
  const meanings = terms && (terms.whole || !commands) ? terms.found.slice(0, MOST_EXPLAINED).map(defined) : [];
  if (choices.length > 0 || (meanings.length > 0 && !commands?.whole)) return [...choices, ...meanings];
  if (!commands) return noSuchCommand(topic, actions);
  return [...commands.found.slice(0, MOST_EXPLAINED).flatMap((action) => explained(requester, action)), ...meanings];
}

function ownStatuses(requester: Requester): string[] {
  const [{ work, character }, view, terms] = [requester, ownView(requester), termsOf(requester)];
  const conditions = (view && character && work.gameOf(character).glance(view).conditions) || [];
  // An ally's reads "with Wolf (5 HP)".
  const lines = conditions.map((shown) => {
    const term = terms.find(({ name }) => name === shown) ?? terms.find(({ name }) => shown.includes(name));
    return term ? defined(term) : capitalized(shown);
  });
  return lines.length > 0 ? lines : ['Nothing ails you.'];
}

const HELP_FIELDS = { topic: { schema: words(100).optional(), ask: 'Help with what?', beside: 'Topic' } };

export function helpCommands(controls: Controls): OwnCommand[] {
  return [
    ownCommand({
      id: 'odds',
      label: 'Odds',
      menu: 'Cog',
      help: 'Your chances with each move, as your sheet stands.',
      check: ({ character }) => (character ? undefined : NO_CHARACTER),
      run(requester) {
        // In a fight the odds are wanted while waiting, when the moves themselves would be refused.
        const lines = controls.actions().flatMap((action) => {
          const odds = action.form.menu === undefined ? undefined : oddsOf(action, {});
          return odds ? `${action.form.label}: ${odds}` : [];
        });
        return tellCaller(requester, lines.length > 0 ? lines : ['You have no move to roll now.']);
      },
    }),
    ownCommand({
      id: 'explain',
      label: 'Explain',
      help: 'Says what each status of yours means. Pressing them on the face does the same.',
      check: ({ character }) => (character ? undefined : NO_CHARACTER),
      fields: HELP_FIELDS,
      run(requester, { topic }) {
        const lines = topic ? explanation(requester, controls, topic.split(/\s+/)) : ownStatuses(requester);
        return Array.isArray(lines) ? tellCaller(requester, lines) : lines;
      },
    }),
    ownCommand({
      id: 'help',
      label: 'Help',
      menu: 'Cog',
      aliases: ['?', 'commands'],
      help: 'Lists what you can do now. With a name after it, explains that one.',
      fields: HELP_FIELDS,
      run(requester, { topic }) {
        const lines = topic ? explanation(requester, controls, topic.split(/\s+/)) : overview(requester, controls);
        return Array.isArray(lines) ? tellCaller(requester, lines) : lines;
      },
    }),
  ];
}
