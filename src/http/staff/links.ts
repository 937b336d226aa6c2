/** Pages that a link opens with no signing in: a player's own, a GM's, and a fight's proof. */
import { split } from '../../hud/action.ts';
import { refusalFields } from '../../hud/reply.ts';
import { screenFields } from '../../hud/screen.ts';
import { isRefusal, type Refusal, refuse } from '../../rules/core/refusal.ts';
import { showCharacter } from '../../sim/characters.ts';
import { dispatch, requestBody } from '../../sim/dispatch.ts';
import { rulesetOf } from '../../sim/games.ts';
import { rosterOf } from '../../sim/journal.ts';
import { checkBan } from '../../sim/objects/arrival.ts';
import { proofUrl } from '../../sim/proof.ts';
import type { Reading, StoredScene } from '../../sim/reading.ts';
import { recordOf } from '../../sim/record.ts';
import { showScene } from '../../sim/show-scene.ts';
import { ledgerPage } from '../../store/staff.ts';
import { pageQuery, route } from '../route.ts';
import { BAD_TOKEN } from '../tokens.ts';
import type { HudReply } from './practice.ts';
import { logPage } from './scenes.ts';

const LEDGER_ROWS = 60;

function tableOf(reading: Reading, subject: string): { stored: StoredScene; avatar: string } | Refusal {
  const [scene = '', avatar = ''] = subject.split(' ');
  const stored = reading.scene(scene);
  const person = reading.person(avatar);
  return stored && person ? (checkBan(person.banned) ?? { stored, avatar }) : BAD_TOKEN;
}

export const linkRoutes = [
  route({
    method: 'GET',
    path: '/player-page',
    access: 'player-page',
    summary: "A player's own characters, their XP and their latest fights",
    handle: ({ sim, reading, link, address }) => ({
      sim: sim.about,
      characters: reading.charactersOf(link.subject).map((character) => ({
        ...showCharacter(reading, character),
        ledger: ledgerPage
          .all(sim.sql, { character: character.id, before: Number.MAX_SAFE_INTEGER, limit: LEDGER_ROWS })
          .map(({ at, amount, reason }) => ({ at, amount, reason: reading.named(reason) })),
        fights: reading.outside.scenesOf(character.id).flatMap(({ id }) => {
          const stored = reading.scene(id);
          if (stored?.row.kind !== 'fight') return [];
          const fighters = Object.keys(rosterOf(rulesetOf(stored.row), stored.scene)).map(
            (one) => reading.character(one)?.name ?? '',
          );
          return {
            id,
            openedAt: stored.row.openedAt,
            fighters,
            proof: stored.row.over ? proofUrl(sim, address, stored.row) : null,
          };
        }),
      })),
    }),
  }),
  route({
    method: 'GET',
    path: '/gm-page',
    access: 'gm-page',
    summary: "The GM's table: its counters, what is hidden, the players' sheets and the log",
    query: pageQuery,
    handle({ sim, reading, link, query }) {
      const found = tableOf(reading, link.subject);
      if (isRefusal(found)) return found;
      const table = showScene(reading, found.stored);
      const players = Object.keys(table.names).flatMap((id) => {
        const character = reading.character(id);
        return character ? { id, name: character.name, summary: showCharacter(reading, character).summary } : [];
      });
      return { sim: sim.about, now: reading.now, table, players, log: logPage(reading, found.stored, query) };
    },
  }),
  route({
    method: 'POST',
    path: '/gm-page/hud',
    access: 'gm-page',
    summary: "The GM's own menus and commands, for this table alone. The body is what a HUD would send",
    body: requestBody,
    handle({ reading, news, link, body, address }) {
      const found = tableOf(reading, link.subject);
      if (isRefusal(found)) return found;
      const caller = { avatar: found.avatar, scene: found.stored.row.id, address };
      const { refusal, screen } = split(dispatch(reading, news, caller, body));
      const wording = { named: (text: string) => reading.named(text), practice: false };
      const head = refusal ? refusalFields(refusal, wording) : { ok: true };
      return { reply: { ...head, ...screenFields(screen, wording) } as HudReply };
    },
  }),
  route({
    method: 'GET',
    path: '/proof',
    access: 'proof',
    summary: "A finished fight's record",
    handle({ sim, reading, link }) {
      const stored = reading.scene(link.subject);
      const record = stored ? recordOf(reading, stored) : refuse('not-found', 'There is no such fight.');
      return isRefusal(record) ? record : { sim: sim.about, record };
    },
  }),
] as const;
