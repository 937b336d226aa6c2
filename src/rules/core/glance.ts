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
  /** The first three are drawn as bars, and the rest are written. */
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

/** A button that keeps its place on the face. While it would be refused, it is dimmed. */
export interface Key {
  command: string;
  /** Fields that a press fills in. */
  args?: Record<string, string>;
  /** In place of the command's own. */
  label?: string | undefined;
  /** A few words under the label, such as the odds. */
  note?: string | undefined;
}

/** A word that players see, such as a status, and what it means. */
export interface Term {
  name: string;
  text: string;
}

export interface Standing {
  character: string;
  /** In the order of turns, from 1. */
  place?: number | undefined;
  turn?: boolean;
  health?: Pick<Gauge, 'value' | 'most'> | undefined;
  /** Shown instead of their health. */
  note?: string | undefined;
}

/** They tell the sides apart in the order of turns. */
export const SIDE_MARKS = ['▲', '●'] as const;

/** A scene as anyone may see it. */
export interface Standings {
  heading: string;
  /** The first two are shown. */
  sides: Standing[][];
}
