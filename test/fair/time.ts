/** Time passes while the HUDs that are not away poll, as often as real ones do in a quiet fight. */
export async function poll(sim, seconds) {
  for (let left = seconds; left > 0; left -= 30) await sim.wait(Math.min(left, 30));
}

export const count = (lines, words) => lines.filter((line) => line.includes(words)).length;
