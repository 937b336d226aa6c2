/** What a game tells the HUD's face and the Stone. They know no game, and decide only how it looks. */

export interface Gauge {
  label: string;
  value: number;
  most: number;
  /** Decides its colour. `strain` is for what fills as things get worse. */
  kind: 'health' | 'power' | 'strain';
}

/** The actor, at a glance. Text may mention characters. */
export interface Glance {
  /** The first three are shown. */
  gauges: Gauge[];
  /** What ails them. */
  conditions: string[];
  /** What else is worth a word, such as the weapon in hand. */
  notes: string[];
  /** One short line: whose turn it is, say. */
  situation: string;
  /** It is their turn. */
  acting: boolean;
  /** When the present turn or wait runs out, on the sim's clock. */
  until: number | null;
  /** A post in local chat would change what they may do. */
  awaitsPost?: boolean;
}

export const NOTHING_TO_SHOW: Glance = {
  gauges: [],
  conditions: [],
  notes: [],
  situation: '',
  acting: false,
  until: null,
};

export interface Standing {
  character: string;
  /** In the order of turns, from 1. */
  place?: number | undefined;
  turn?: boolean;
  health?: Pick<Gauge, 'value' | 'most'> | undefined;
  /** Shown instead of their health. */
  note?: string | undefined;
}

/** A scene as anyone may see it. */
export interface Standings {
  heading: string;
  /** The first two are shown. */
  sides: Standing[][];
}
