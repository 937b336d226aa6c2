/** Guards against two slips of the hand, for every page at once. */

const unsavedIn = (scope: ParentNode): boolean => scope.querySelector('form[data-unsaved]') !== null;

/** Asks first, if a form in `scope` has edits that would be lost. */
export const mayLeave = (scope: ParentNode = document): boolean =>
  !unsavedIn(scope) || confirm('You have changes that are not saved. Leave, and lose them?');

export function guardAgainstSlips(): void {
  addEventListener('beforeunload', (event) => unsavedIn(document) && event.preventDefault());
  // By the second click of a double click, the next row's button or a dialog's may be under the pointer.
  const ignoreRepeat = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest('button:not(.add)')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignoreRepeat, { capture: true });
}
