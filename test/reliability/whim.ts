/**
 * Quick choices that follow from one number. fast-check gives each step its own, so dropping a step disturbs no other.
 */
export class Whim {
  constructor(seed) {
    this.state = seed >>> 0;
  }

  /** A Weyl sequence through MurmurHash3's finalizer. */
  fraction() {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  odds(chance) {
    return this.fraction() < chance;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  oneOf(items) {
    return items[this.between(0, items.length - 1)];
  }

  weighted(items, weightOf) {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
  }

  uuid() {
    const hex = Array.from({ length: 32 }, () => this.between(0, 15).toString(16)).join('');
    return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}
