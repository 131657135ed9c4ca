// Keeps a form's settings for as long as its tab is open. A browser's own memory for forms fills the controls without
// telling the page, so the forms turn it off, and this enters each setting as a visitor would.

type Control = HTMLInputElement | HTMLSelectElement;
type Settings = [id: string, setting: string | boolean][];

const controlsOf = (form: HTMLFormElement) => [...form.querySelectorAll<Control>("select, input[id]")];
const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";
const settingsOf = (controls: Control[]): Settings =>
  controls.map((control) => [control.id, isCheckbox(control) ? control.checked : control.value]);

/** What the visitor chose while the page was loading. Call it before adding to the form. */
export function earlyChoices(form: HTMLFormElement): Settings {
  const isChosen = (control: Control) =>
    control instanceof HTMLSelectElement ? control.selectedIndex > 0 : control.checked !== control.defaultChecked;
  return settingsOf(controlsOf(form).filter(isChosen));
}

function enter(form: HTMLFormElement, settings: Settings): void {
  for (const [id, setting] of settings) {
    const control = controlsOf(form).find((each) => each.id === id);
    if (!control) continue;
    Object.assign(control, isCheckbox(control) ? { checked: setting } : { value: setting });
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  }
}

/** Restores the settings in the order of their controls, and then `chosen`. */
export function remember(form: HTMLFormElement, chosen: Settings): void {
  const key = `golf-physics ${form.id}`;
  try {
    enter(form, JSON.parse(sessionStorage.getItem(key) ?? "[]") as Settings);
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(settingsOf(controlsOf(form)))));
  } catch {
    // A browser that blocks cookies blocks this store too. The page then starts afresh at each visit.
  }
  enter(form, chosen);
}
