import { AudioContextFactory } from 'excalibur';

/** Rings a bell of each pitch, in hertz, one after another. */
export function chime(...pitches: number[]): void {
  const audio = AudioContextFactory.create();
  if (audio.state !== 'running') return;
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}
