/** What comes after the fight: a search, a captive, and a rescue. */
import type { Player } from './player.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

type Cast = Record<'garrick' | 'brenna' | 'zoe' | 'hob', Player>;

export async function spoils(venue: Venue, show: Transcript, { garrick, brenna, zoe, hob }: Cast): Promise<void> {
  await venue.staff('PUT', '/catalog/items/silver-cup', { name: 'Silver cup' });
  await venue.staff('PUT', '/catalog/items/locket', { name: 'Locket', keepsake: true });
  const pack = { coins: 40, items: { 'silver-cup': 1, locket: 1 } };
  await venue.staff('PATCH', `/characters/${await venue.characterOf(brenna)}`, pack);
  // Passes over her notice of that.
  await brenna.type('pack');
  show.chat();

  show.heading('With the wizard safe, the other defenders yield');
  for (const player of [zoe, brenna]) {
    await player.type('yield');
    await garrick.type('accept');
  }
  show.chat(brenna);

  show.heading('Garrick searches Brenna, and binds her. Her locket is a keepsake, so he is not offered it');
  await garrick.menu('Search', 'Brenna');
  show.dialog(garrick);
  await garrick.click('Silver cup');
  await garrick.menu('Bind', 'Brenna');
  await venue.loadDice(2, 3);
  await brenna.menu('Slip free');
  show.chat(brenna);

  show.heading('Hob comes back, and frees her once Garrick has gone');
  await hob.avatar.moveTo([128, 128, 22]);
  await hob.type('release brenna');
  show.chat(hob);
  await garrick.avatar.moveTo([20, 20, 22]);
  await garrick.type('pack');
  await hob.menu('Daring', 'Release', 'Brenna');
  show.chat(garrick);
}
