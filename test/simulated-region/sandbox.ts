import { Region } from '../../simulated-region/index.ts';

export const json = (body, status = 200, type = 'application/json; charset=utf-8') =>
  new Response(typeof body === 'string' ? body : JSON.stringify(body), { status, headers: { 'content-type': type } });

export const box = (source, more = {}) => ({ name: 'Box', scripts: { 'box.lsl': source }, ...more });
export const onStart = (body, handlers = '') => `default { state_entry() { ${body} } ${handlers} }`;

/** A region with Ann in it, whose script errors are collected. */
export function sandbox(mode, answer = (_request) => json({ ok: true })) {
  const errors = [];
  const requests = [];
  const fetch = async (request) => {
    requests.push(request);
    return answer(request);
  };
  const region = new Region({ mode, fetch, start: Date.UTC(2030, 0, 1), onScriptError: (text) => errors.push(text) });
  return { region, ann: region.addAvatar('Ann', [100, 100, 20]), errors, requests };
}

/** What a script tells its owner. */
export async function output(source, mode = 'second-life') {
  const { ann, errors } = sandbox(mode);
  await ann.rez(box(source));
  return [...ann.heard(), ...errors];
}

export async function evaluate(expression, mode = 'second-life') {
  return (await output(onStart(`llOwnerSay((string)(${expression}));`), mode)).join('\n');
}
