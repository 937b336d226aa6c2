/** Each name of an earlier release that is gone, with the words in which the changelog says so. */
export const GONE = {
  'mhirdrun command disown': '/7 take back',
  'setting refuseStoneClaims': 'refuseStoneClaims',
  'route GET /api/sims/{sim}/catalog-pages/{kind}': 'GET ~/catalog-pages/{kind}',
  'route GET /api/sims/{sim}/characters/{id}/xp': 'GET ~/characters/{id}/xp',
  'route POST /api/sims/{sim}/tables/{id}/undo': 'POST ~/tables/{id}/undo',
  'route POST /api/sims/{sim}/practice/hud': 'POST ~/practice/hud',
};
