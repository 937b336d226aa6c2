/** Pages that a link opens with no signing in: a player's own, a GM's, and a fight's proof. */

import { split } from '../../hud/action.ts';
import type { HudReply } from '../../hud/reply.ts';
import { refusalFields } from '../../hud/reply.ts';
import { screenFields } from '../../hud/screen.ts';
import type { Excerpt, SceneRecord } from '../../rules/core/record.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { dispatch, requestBody } from '../../sim/commands/dispatch.ts';
import { checkBan } from '../../sim/devices/arrival.ts';
import { sheetLines, showCharacter } from '../../sim/people/characters.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { proofUrl } from '../../sim/play/proof.ts';
import { publicRecordOf } from '../../sim/play/record.ts';
import { showScene } from '../../sim/play/show-scene.ts';
import type { About } from '../../sim/sim.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { ledgerPage } from '../../store/ledger.ts';
import { pageQuery, route } from '../route.ts';
import { jsonInParts } from '../streams.ts';
import { BAD_TOKEN } from '../tokens.ts';
import { logPage } from './scenes.ts';

const LEDGER_ROWS = 60;

function tableOf(work: Work, subject: string): { stored: StoredScene; avatar: string } | Refusal {
  const [scene = '', avatar = ''] = subject.split(' ');
  const stored = work.scene(scene);
  const person = work.person(avatar);
  return stored && person ? (checkBan(person.banned) ?? { stored, avatar }) : BAD_TOKEN;
}

/** The names of the one side that was left standing. */
function winnersOf(work: Work, stored: StoredScene): string[] {
  const shown = stored.row.over ? showScene(work, stored) : undefined;
  if (shown?.kind !== 'fight' || shown.voided) return [];
  const [side, other] = new Set(shown.fighters.filter(({ out }) => !out).map((one) => one.side));
  const winners = other ? [] : shown.fighters.filter((one) => one.side === side);
  return winners.map(({ character }) => work.character(character)?.name ?? '');
}

interface Proof {
  sim: About;
  record: SceneRecord | Excerpt;
}

function* proofOf(sim: About, record: Iterable<string>): Generator<string> {
  yield `{"sim":${JSON.stringify(sim)},"record":`;
  yield* record;
  yield '}';
}

export const linkRoutes = [
  route({
    method: 'GET',
    path: '/player-page',
    access: 'player-page',
    summary: "A player's own characters, their XP and their latest fights",
    handle: ({ sim, work, link, address }) => ({
      sim: sim.about,
      games: sim.gamesOffered.map(({ id, name }) => ({ id, name })),
      characters: work.charactersOf(link.subject).map((character) =>
        Object.assign(showCharacter(work, character), {
          ledger: ledgerPage(
            sim.sql,
            { holder: character.id, thing: 'xp' },
            { before: Number.MAX_SAFE_INTEGER, limit: LEDGER_ROWS },
          ).map(({ at, amount, reason }) => ({ at, amount, reason: work.named(reason) })),
          fights: work.facts.scenesOf(character.id).flatMap(({ id }) => {
            const stored = work.scene(id);
            if (stored?.row.kind !== 'fight') return [];
            const fighters = Object.keys(membersOf(sim.games.of(stored.row), stored.scene)).map(
              (one) => work.character(one)?.name ?? '',
            );
            return {
              id,
              openedAt: stored.row.openedAt,
              fighters,
              winners: winnersOf(work, stored),
              proof: stored.row.over ? proofUrl(sim, address, stored.row) : null,
            };
          }),
        }),
      ),
    }),
  }),
  route({
    method: 'GET',
    path: '/gm-page',
    access: 'gm-page',
    summary: "The GM's table: its counters, what is hidden, the players' sheets and the log",
    query: pageQuery,
    handle({ sim, work, link, query }) {
      const found = tableOf(work, link.subject);
      if (isRefusal(found)) return found;
      const table = showScene(work, found.stored);
      const players = Object.keys(table.names).flatMap((id) => {
        const character = work.character(id);
        return character ? { id, name: character.name, summary: sheetLines(work, character) } : [];
      });
      return { sim: sim.about, now: work.now, table, players, log: logPage(work, found.stored, query) };
    },
  }),
  route({
    method: 'POST',
    path: '/gm-page/hud',
    access: 'gm-page',
    summary: "The GM's own menus and commands, for this table alone. The body is what a HUD would send",
    body: requestBody,
    handle({ work, link, body, address }) {
      const found = tableOf(work, link.subject);
      if (isRefusal(found)) return found;
      const caller = { avatar: found.avatar, scene: found.stored.row.id, address };
      const { refusal, screen } = split(dispatch(work, caller, body));
      const wording = { named: (text: string) => work.named(text), practice: false };
      const head = refusal ? refusalFields(refusal, wording) : { ok: true };
      const { menu = null, prompt = null } = (screen.dialog ?? screen.textbox)?.token ?? {};
      return { reply: { ...head, ...screenFields(screen, wording) } as HudReply, menu, prompt };
    },
  }),
  route({
    method: 'GET',
    path: '/proof',
    access: 'proof',
    summary: "A finished fight's record",
    handle({ sim, work, env, link }) {
      const stored = work.scene(link.subject);
      const record = stored ? publicRecordOf(sim, stored.row) : refuse('not-found', 'There is no such fight.');
      return isRefusal(record) ? record : jsonInParts<Proof>(env, proofOf(sim.about, record));
    },
  }),
] as const;
