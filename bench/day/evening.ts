/**
 * A busy evening in a simulated region: everyone wears the HUD throughout, and two fights at a time go on for most of
 * it.
 */
import { putOnHud, setOutGiver } from '../../demo/giver.ts';
import { Player } from '../../demo/player.ts';
import type { Blueprints, Region, Vector } from '../../simulated-region/index.ts';

export const EVENING = { players: 40, elsewhere: 100, hours: 6, fights: 10, fightMinutes: 60 };

const SECONDS = { writing: 45, clicking: 3, betweenPosts: 240, betweenWalks: 600 };
const ARENAS: Vector[] = [
  [40, 40, 22],
  [200, 200, 22],
];

export type Staff = <Reply>(method: string, path: string, body?: object) => Promise<Reply>;

export class Evening {
  turns = 0;
  readonly #region: Region;
  readonly #staff: Staff;
  readonly #players: Player[] = [];
  readonly #fighting = new Set<Player>();
  /** When each will click the dialog that they have open. */
  readonly #clicksAt = new Map<Player, number>();
  #second = 0;
  #offers = 0;

  constructor(region: Region, staff: Staff) {
    this.#region = region;
    this.#staff = staff;
  }

  async play(objects: Blueprints, progress: (line: string) => void, onFights: () => Promise<void>): Promise<void> {
    await this.#staff('PATCH', '/settings', { regions: [this.#region.name] });
    const start = this.#region.now();
    const end = start + EVENING.hours * 3600_000;
    await setOutGiver(this.#region, objects.giver);
    for (let n = 0; n < EVENING.players; n++) {
      const player = new Player(`Player ${n}`, this.#region.addAvatar(`Player${n}`, [120, 100 + n, 22]));
      // So hardy that every fight lasts its hour with all five in it.
      await this.#staff('POST', '/characters', { avatar: player.avatar.key, name: player.name, maxHp: 500 });
      await putOnHud(player.avatar, objects.hud);
      this.#players.push(player);
    }
    for (let n = 0; n < EVENING.elsewhere; n++) {
      const avatar = this.#region.addAvatar(`Shopper${n}`, [128, 128, 22]);
      await this.#staff('POST', '/characters', { avatar: avatar.key, name: `Shopper ${n}` });
      await putOnHud(avatar, objects.hud);
      await avatar.teleport([128, 128, 22], 'The Mall');
    }
    const rounds = EVENING.fights / ARENAS.length;
    for (let round = 0; round < rounds; round++) {
      for (const [at, arena] of ARENAS.entries()) {
        const first = ((round * ARENAS.length + at) * 5) % EVENING.players;
        await this.#begin(this.#players.slice(first, first + 5), arena);
      }
      await onFights();
      await this.#pass(this.#region.now() + EVENING.fightMinutes * 60_000);
      await this.#endFights();
      await this.#pass(end - ((rounds - 1 - round) * EVENING.hours * 3600_000) / rounds);
      progress(`${(round + 1) * ARENAS.length} of ${EVENING.fights} fights, ${this.turns} turns`);
    }
    // Everyone logs out, and the giver stands in an empty region for the rest of the day.
    for (const avatar of this.#region.avatars.values()) {
      for (const worn of avatar.attachments) worn.vanish();
      avatar.place = { ...avatar.place, region: 'Logged out' };
    }
    await this.#region.run((start + 24 * 3600_000 - this.#region.now()) / 1000);
  }

  async #begin(fighters: Player[], [x, y, z]: Vector): Promise<void> {
    const [attacker, defender, ...allies] = fighters;
    if (!attacker || !defender) throw new Error('A fight takes two');
    for (const [at, player] of fighters.entries()) {
      this.#fighting.add(player);
      await player.avatar.teleport([x + at, y, z]);
      await player.post('arrives, hand on hilt.');
    }
    await this.#region.run(60);
    await attacker.menu('Attack', defender.name);
    while (attacker.avatar.dialog) await this.#region.together(() => this.#click(attacker));
    await attacker.type('cog');
    await attacker.click('Place Stone');
    const stone = this.#region.find('Obelisk Stone');
    if (!stone) throw new Error('No Stone was rezzed');
    for (const [at, ally] of allies.entries()) await ally.touch(stone, at === 0 ? 'Attackers' : 'Defenders');
    await defender.touch(stone, 'Ready');
    await attacker.touch(stone, 'Start');
  }

  async #endFights(): Promise<void> {
    const { items } = await this.#staff<{ items: { id: string; phase: string }[] }>('GET', '/fights?limit=2');
    for (const { id, phase } of items) {
      if (phase !== 'running') throw new Error(`${id} did not last its hour`);
      await this.#staff('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Time is up' });
    }
    for (const { avatar } of this.#fighting) avatar.dialogs.length = 0;
    this.#fighting.clear();
    this.#clicksAt.clear();
  }

  async #pass(until: number): Promise<void> {
    while (this.#region.now() < until) {
      this.#second++;
      this.#region.instantly(() => {
        for (const [n, player] of this.#players.entries()) this.#live(player, this.#second + n * 37);
      });
      await this.#region.run(1);
    }
  }

  #live(player: Player, second: number): void {
    const { avatar } = player;
    if (second % SECONDS.betweenPosts === 0) void player.post('says something.');
    if (!this.#fighting.has(player)) {
      const walk = second / SECONDS.betweenWalks;
      if (Number.isInteger(walk)) void avatar.moveTo([100 + (walk % 3) * 20, 120, 22]);
    } else if (avatar.dialog) {
      const wait = player.buttons.includes('Hack and Slash') ? SECONDS.writing : SECONDS.clicking;
      const at = this.#clicksAt.get(player) ?? second + wait;
      this.#clicksAt.set(player, at);
      if (second >= at) this.#click(player);
    }
  }

  /** Attacks on every turn, takes one offer to Defend in four, and otherwise the first choice. */
  #click(player: Player): void {
    const { buttons, avatar } = player;
    let [button = ''] = buttons;
    if (buttons.includes('Hack and Slash')) {
      button = 'Hack and Slash';
      this.turns++;
      void player.post('swings.');
    } else if (buttons.includes('Decline') && ++this.#offers % 4 !== 0) button = 'Decline';
    void avatar.click(button);
    avatar.dialogs.length = 0;
    this.#clicksAt.delete(player);
  }
}
