export interface KeyListener {
  isActive(): boolean;
  nudge(degrees: number, mph: number): void;
  putt(): void;
  askCaddie(): void;
  restart(): void;
}

const NUDGES: Record<string, [degrees: number, mph: number] | undefined> = {
  ArrowLeft: [-2, 0],
  ArrowRight: [2, 0],
  ArrowUp: [0, 0.5],
  ArrowDown: [0, -0.5],
};
const COMMANDS: Record<string, "putt" | "askCaddie" | "restart" | undefined> = {
  " ": "putt",
  h: "askCaddie",
  r: "restart",
};

/** Whether the control that has the focus has a use of its own for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (key === " ") return target instanceof HTMLButtonElement;
  return target instanceof HTMLInputElement && (target.type === "text" || key in NUDGES);
}

export function watchKeys(canvas: HTMLCanvasElement, form: HTMLElement, listener: KeyListener): void {
  // A button that kept the focus would take the next Space for itself.
  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => canvas.focus({ preventScroll: true }));
  }
  addEventListener("keydown", (event) => {
    if (!listener.isActive() || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const [nudge, command] = [NUDGES[event.key], COMMANDS[event.key.toLowerCase()]];
    if (nudge || command) event.preventDefault();
    const fineness = event.shiftKey ? 0.1 : 1;
    if (nudge) listener.nudge(nudge[0] * fineness, nudge[1] * fineness);
    // A key that is held down repeats.
    if (command && !event.repeat) listener[command]();
  });
}
