/** Followers. Their player rolls their moves, with a bonus from their tags in place of a stat. */
import { z } from 'zod';
import type { Args, ArgsOf, Choice } from '../../rules/core/form.ts';
import { showOdds } from '../../rules/core/move-roll.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { edgeFrom } from '../../rules/table/edge.ts';
import { named, sameName } from '../../rules/table/names.ts';
import { checked, id, words } from '../../shared/input.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { checkRoller, mustLive } from './able.ts';
import { command, type Follower, type View } from './game.ts';
import { makeMove, plainOutcome, type Roll } from './move.ts';
import { NO_MOVE, playable } from './move-book.ts';
import { edgeFieldsIf, playMove } from './play-move.ts';
import { followerName, MOST, showFollower, tag } from './sheet.ts';

const NO_FOLLOWER = refuse('no-follower', 'You have no follower of that name. Add one under Followers.');

const followerOf = (view: View, name: unknown): Follower | undefined =>
  typeof name === 'string' ? named(view.sheet(view.me).followers, name) : undefined;

const followerField = {
  schema: followerName,
  ask: 'Which follower?',
  choices: (view: View) => view.sheet(view.me).followers.map(({ name }) => ({ value: name, label: name })),
};

const tagList = z.object({ tags: z.array(tag).max(MOST.tags) });

function readTags(tags: string | string[] = []) {
  const each = typeof tags === 'string' ? tags.split(',').filter((one) => one.trim() !== '') : tags;
  return checked(tagList, { tags: each });
}

const LINES = phrases('st.follower', {
  added: (by: string, follower: Follower) => `${who(by)} is followed by ${showFollower(follower)}.`,
  dropped: (name: string, by: string) => `${name} no longer follows ${who(by)}.`,
  exceptional: (fitting: string) => `${fitting} and exceptional`,
  noTag: 'no fitting tag',
  rolls: (by: string, follower: string) => `${who(by)} rolls for ${follower}`,
  uses: (by: string, follower: string, move: string) => `${who(by)}'s follower ${follower} uses ${move}`,
});

const addFollower = command({
  id: 'add-follower',
  label: 'Add follower',
  menu: 'Followers',
  fields: {
    name: { schema: followerName, ask: 'What is the follower called? Name one you have to change them.' },
    tags: {
      schema: z.union([words(250, 0), tagList.shape.tags]).optional(),
      ask: 'Their tags, with commas between. For example: archer, brave, reckless',
    },
    exceptional: {
      schema: z.boolean().default(false),
      ask: 'Are they exceptional?',
      choices: () => [
        { value: false, label: 'No', note: '+1 with a fitting tag' },
        { value: true, label: 'Yes', note: '+2 with a fitting tag' },
      ],
    },
  },
  check(view, { name, tags }) {
    const read = readTags(tags);
    if (isRefusal(read)) return read;
    if (name && !followerOf(view, name) && view.sheet(view.me).followers.length >= MOST.followers)
      return refuse('too-many', `A sheet holds ${MOST.followers} followers. Drop one first.`);
    return mustLive(view);
  },
  play(play, { name, tags, exceptional }) {
    const read = readTags(tags);
    if (isRefusal(read)) return;
    const follower = { name, tags: read.tags, exceptional };
    const known = followerOf(play, name);
    if (known) Object.assign(known, follower);
    else play.sheet(play.me).followers.push(follower);
    play.say(LINES.added(play.me, follower));
  },
});

const dropFollower = command({
  id: 'drop-follower',
  label: 'Drop follower',
  menu: 'Followers',
  fields: { follower: followerField },
  check: (view, { follower }) => (follower && !followerOf(view, follower) ? NO_FOLLOWER : undefined),
  play(play, { follower }) {
    const sheet = play.sheet(play.me);
    const leaving = followerOf(play, follower);
    sheet.followers = sheet.followers.filter((one) => one !== leaving);
    play.say(LINES.dropped(leaving?.name ?? follower, play.me));
  },
});

const rolls = (view: View, move: unknown): boolean => playable.find(view, move)?.stat !== null;

function tagField(ask: string) {
  return {
    schema: tag.optional(),
    ask: (view: View, { move }: Args) => (rolls(view, move) ? ask : undefined),
    choices: (view: View, { follower }: Args): Choice[] => [
      { value: undefined, label: 'None' },
      ...(followerOf(view, follower)?.tags ?? []).map((value) => ({ value, label: value })),
    ],
    skipIfAlone: true,
  };
}

const orderFields = {
  follower: { ...followerField, skipIfAlone: true },
  move: {
    schema: id.optional(),
    ask: 'Which move do they make?',
    choices: (view: View) => [{ value: undefined, label: 'A basic move' }, ...playable.field.choices(view)],
    skipIfAlone: true,
  },
  fitting: tagField('Does one of their tags fit the task?'),
  hindering: tagField('Does one of their tags get in the way?'),
  ...edgeFieldsIf(rolls),
};

function followerRoll({ exceptional }: Follower, args: Partial<ArgsOf<typeof orderFields>>): Roll {
  const { fitting, hindering } = args;
  const modifier = fitting
    ? { name: exceptional ? LINES.exceptional(fitting) : fitting, value: exceptional ? 2 : 1 }
    : { name: LINES.noTag, value: 0 };
  return { modifiers: [modifier], hindrance: hindering, edge: edgeFrom(args, hindering !== undefined) };
}

const orderFollower = command({
  id: 'order-follower',
  label: 'Order follower',
  menu: 'Followers',
  aliases: ['order'],
  fields: orderFields,
  check(view, args) {
    const refusal = checkRoller(view);
    if (refusal || args.follower === undefined) return refusal;
    const follower = followerOf(view, args.follower);
    if (!follower) return NO_FOLLOWER;
    if (args.move !== undefined && !playable.find(view, args.move)) return NO_MOVE;
    const stray = [args.fitting, args.hindering].find((one) => one && !follower.tags.some((has) => sameName(has, one)));
    if (stray) return refuse('no-tag', `${showFollower(follower)} has no tag "${stray}".`);
    const both = args.fitting && args.hindering && sameName(args.fitting, args.hindering);
    return both ? invalid('hindering', 'must be another tag than the one that fits') : undefined;
  },
  odds(view, args) {
    const follower = followerOf(view, args.follower);
    return follower && rolls(view, args.move) ? showOdds(followerRoll(follower, args)) : undefined;
  },
  play(play, args) {
    const follower = followerOf(play, args.follower);
    if (!follower) return;
    const move = playable.find(play, args.move);
    const dice = followerRoll(follower, args);
    if (!move) return makeMove(play, play.me, LINES.rolls(play.me, follower.name), dice, plainOutcome);
    const doing = LINES.uses(play.me, follower.name, move.name);
    playMove(play, { move, mover: play.me, follower: follower.name }, doing, move.stat ? dice : undefined);
  },
});

export const followerCommands = [orderFollower, addFollower, dropFollower];
