/** Thrown to leave the running event at once, by llResetScript and llDie. */
export const ABANDON = Symbol('abandon');
