/** How far along an animation is, from 0 to 1. */
export function phase(age: number, duration: number): number {
  return Math.max(0, Math.min(1, age / duration));
}

/** Starts fast and settles. */
export function easeOut(phase: number): number {
  return 1 - (1 - phase) ** 2;
}

export function between(from: number, to: number, phase: number): number {
  return from + (to - from) * phase;
}
