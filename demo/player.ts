import type { Avatar, Thing } from '../simulated-region/index.ts';

export type Label = string | RegExp;

/** An avatar who wears the HUD, and the few things that they do with it. */
export class Player {
  readonly name: string;
  readonly avatar: Avatar;

  constructor(name: string, avatar: Avatar) {
    this.name = name;
    this.avatar = avatar;
  }

  /** The buttons of the dialog on top. */
  get buttons(): string[] {
    return this.avatar.dialog?.buttons ?? [];
  }

  /** Touches the HUD, and clicks through its menus. */
  menu(...labels: Label[]): Promise<void> {
    return this.touch(this.avatar.hud, ...labels);
  }

  async touch(thing: Thing, ...labels: Label[]): Promise<void> {
    await this.avatar.touch(thing);
    await this.click(...labels);
  }

  /** Clicks each button in turn. Where a text box is on top, the label is typed into it. */
  async click(...labels: Label[]): Promise<void> {
    for (const label of labels) {
      if (this.avatar.dialog?.kind === 'textbox' && typeof label === 'string') await this.avatar.answer(label);
      else await this.avatar.click(label);
    }
  }

  ignoreDialogs(): void {
    this.avatar.dialogs.length = 0;
  }

  type(command: string): Promise<void> {
    return this.avatar.say(`/7 ${command}`);
  }

  /** An emote in local chat. */
  post(text: string): Promise<void> {
    return this.avatar.say(`/me ${text}`);
  }
}
