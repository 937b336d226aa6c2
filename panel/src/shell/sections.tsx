/** Every part of a sim's panel: its place in the menu, the least role that may open it, and its pages. */

import type { VNode } from 'preact';
import type { Role } from '../../../src/store/tables.ts';
import { Audit } from '../admin/audit.tsx';
import { Backup } from '../admin/backup.tsx';
import { Keys } from '../admin/keys.tsx';
import { Pairing } from '../admin/pairing.tsx';
import { Scripts } from '../admin/scripts.tsx';
import { Settings } from '../admin/settings.tsx';
import { Staff } from '../admin/staff.tsx';
import { Announcements } from '../community/announcements.tsx';
import { Discord } from '../community/discord.tsx';
import { Events } from '../community/events.tsx';
import { Here } from '../community/here.tsx';
import { Factions } from '../content/factions.tsx';
import { MapPage } from '../content/map-page.tsx';
import { Rules } from '../content/rules.tsx';
import { Dungeon } from '../dungeon/dungeon.tsx';
import { Games } from '../games/games.tsx';
import { CharacterPage } from '../people/character.tsx';
import { Characters } from '../people/characters.tsx';
import { PersonPage } from '../people/person.tsx';
import { Players } from '../people/players.tsx';
import { Roster } from '../people/roster.tsx';
import { Practice } from '../practice/practice.tsx';
import { SceneList } from '../scenes/scene-list.tsx';
import { ScenePage } from '../scenes/scene-page.tsx';
import { Today } from '../scenes/today.tsx';
import { Treasury } from '../spoils/treasury.tsx';

export interface Section {
  path: string;
  label: string;
  role?: Role;
  page(rest: string[]): VNode;
}

export const SECTIONS: Record<string, Section[]> = {
  Play: [
    { path: '', label: 'Today', page: () => <Today /> },
    {
      path: 'fights',
      label: 'Fights',
      page: ([id]) => (id ? <ScenePage kind="fights" id={id} /> : <SceneList kind="fights" />),
    },
    {
      path: 'tables',
      label: 'Tables',
      page: ([id]) => (id ? <ScenePage kind="tables" id={id} /> : <SceneList kind="tables" />),
    },
    { path: 'dungeon', label: 'Dungeon', page: () => <Dungeon /> },
    { path: 'practice', label: 'Practice table', page: ([game]) => <Practice ruleset={game} /> },
  ],
  Community: [
    { path: 'here', label: 'Who is here', page: () => <Here /> },
    { path: 'events', label: 'Events', page: () => <Events /> },
    { path: 'announcements', label: 'Announcements', page: () => <Announcements /> },
    { path: 'discord', label: 'Discord', role: 'owner', page: () => <Discord /> },
  ],
  People: [
    { path: 'characters', label: 'Characters', page: ([id]) => (id ? <CharacterPage id={id} /> : <Characters />) },
    { path: 'players', label: 'Players', page: ([avatar]) => (avatar ? <PersonPage avatar={avatar} /> : <Players />) },
    { path: 'coins', label: 'Coins and items', page: (rest) => <Treasury path={rest} /> },
    { path: 'roster', label: 'Import and export', role: 'admin', page: () => <Roster /> },
  ],
  World: [
    { path: 'map', label: 'Map', page: () => <MapPage /> },
    { path: 'factions', label: 'Factions and domains', page: () => <Factions /> },
    { path: 'games', label: 'Games', page: (rest) => <Games path={rest} /> },
    { path: 'rules', label: 'House rules', page: (rest) => <Rules path={rest} /> },
    { path: 'settings', label: 'Settings', role: 'admin', page: () => <Settings /> },
  ],
  Manage: [
    { path: 'scripts', label: 'Scripts', role: 'admin', page: () => <Scripts /> },
    { path: 'pairing', label: 'Pair your HUD', page: () => <Pairing /> },
    { path: 'staff', label: 'Staff', role: 'admin', page: () => <Staff /> },
    { path: 'keys', label: 'Keys', role: 'admin', page: () => <Keys /> },
    { path: 'audit', label: 'Audit log', role: 'admin', page: () => <Audit /> },
    { path: 'backup', label: 'Backup and moving', role: 'owner', page: () => <Backup /> },
  ],
};
