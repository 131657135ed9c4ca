/** A finger that has gone this many pixels has shown which way it is going. */
const SLOP = 8;

/**
 * Reports the moves of a range input, but for those of a finger that is only scrolling the page.
 * A browser moves the thumb as soon as a finger lands, so that move waits for the finger to slide sideways or lift.
 */
export function watchTrack(track: HTMLInputElement, onMove: () => void): void {
  let finger: { x: number; y: number; valueBefore: string; intent?: "slide" | "scroll" } | undefined;

  const settle = () => {
    if (!finger || finger.intent === "slide") onMove();
    else if (finger.intent === "scroll") track.value = finger.valueBefore;
  };
  const decide = (intent: "slide" | "scroll") => {
    if (!finger || finger.intent) return;
    finger.intent = intent;
    if (track.value !== finger.valueBefore) settle();
  };

  track.addEventListener("input", settle);
  track.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    if (pointerType === "touch") finger = { x, y, valueBefore: track.value };
  });
  track.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!finger) return;
    const [across, down] = [Math.abs(clientX - finger.x), Math.abs(clientY - finger.y)];
    if (Math.max(across, down) > SLOP) decide(across > down ? "slide" : "scroll");
  });
  track.addEventListener("pointerup", () => decide("slide"));
  // The browser cancels the pointer when it starts to scroll, but the touch goes on.
  track.addEventListener("pointercancel", () => decide("scroll"));
  for (const end of ["touchend", "touchcancel"]) track.addEventListener(end, () => (finger = undefined));
}
