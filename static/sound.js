// Sounds, made on the spot. Nothing here runs unless the `sound` setting is on.

/**
 * Each note's pitch in hertz, and its start and length in seconds.
 * @type {Record<string, [number, number, number][]>}
 */
const NOTES = {
  knock: [[240, 0, 0.09], [180, 0.07, 0.12]],
  chime: [[523, 0.3, 0.3], [659, 0.5, 0.3], [784, 0.7, 0.6]],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function sound(name) {
  // A browser keeps silent until it has been touched, and would then play all that it had held back.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [frequency, delay, length] of NOTES[name]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
