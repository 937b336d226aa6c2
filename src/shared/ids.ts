/**
 * The kinds of id. Each is a string as it comes from a request or a stored document, and the type checker refuses one
 * kind where another is wanted.
 */
type Id<Kind extends string> = string & { readonly idOf?: Kind };

/** The UUID of an avatar on the grid. */
export type AvatarId = Id<'avatar'>;
/** `char-7`. */
export type CharacterId = Id<'character'>;
/** `hud-` and 16 hex digits, or the same for another kind of object. */
export type KeyId = Id<'key'>;
/** `scene-12`. */
export type SceneId = Id<'scene'>;
