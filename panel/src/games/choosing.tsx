/** The first question of a new sim or a new game: rules of its own, or ready-made ones. */
import { Loaded } from '../ui/states.tsx';
import type { GameMaker } from './questions.tsx';
import { useWorkshop } from './use-workshop.ts';

export const OWN = 'own rules';
export const LONGEST_GAME_NAME = 40;

export interface Offer {
  id: string;
  name: string;
  about: string;
}

interface ChoosingProps {
  legend: string;
  readyMade: Offer[];
  chosen: string | undefined;
  onChoose(id: string): void;
  onAnswer(make: GameMaker): void;
}

function Asking({ onAnswer }: Pick<ChoosingProps, 'onAnswer'>) {
  return <Loaded load={useWorkshop()}>{({ Questions }) => <Questions onAnswer={onAnswer} />}</Loaded>;
}

export function Choosing({ legend, readyMade, chosen, onChoose, onAnswer }: ChoosingProps) {
  const own = { id: OWN, name: 'By our own rules', about: 'Answer six short questions, and then try a fight.' };
  return (
    <>
      <fieldset class="choices">
        <legend>{legend}</legend>
        <div>
          {[own, ...readyMade].map(({ id, name, about }) => (
            <label key={id}>
              <input type="radio" name="game" required checked={id === chosen} onChange={() => onChoose(id)} />
              <strong>{name}</strong>
              <small>{about}</small>
            </label>
          ))}
        </div>
      </fieldset>
      {chosen === OWN && <Asking onAnswer={onAnswer} />}
    </>
  );
}

export function gameBy(make: GameMaker | undefined, name: string): object {
  if (!make) throw new Error('The questions have not loaded yet. Try again in a moment.');
  return make(name.slice(0, LONGEST_GAME_NAME));
}
