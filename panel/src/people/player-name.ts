const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A character that was imported under a username has that in place of a UUID, until its player first calls in. */
export const isAvatar = (avatar: string | null): avatar is string => UUID.test(avatar ?? '');

export const playerName = ({ username, avatar }: { username: string | null; avatar: string | null }): string =>
  username ?? `Unnamed avatar ${avatar?.slice(0, 8)}`;
