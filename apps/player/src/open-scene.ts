import { MatchScene, type MatchSceneOptions } from '@isorama/excalibur';
import type { FileSource } from '@isorama/scene';
import { DefaultLoader, DisplayMode, Engine, ExcaliburGraphicsContextWebGL } from 'excalibur';
import { find } from './dom';

const FASTEST = 1000;

/** What the page's address asks for. */
export interface Address {
  seed?: string;
  isBot: boolean;
  /** How many times faster than real time a bot plays. */
  speed: number;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const isBot = query.get('player')?.toLowerCase() === 'bot';
  const speed = Number(query.get('speed'));
  return {
    // A bot plays the match that `isorama run` does.
    seed: query.get('seed') || (isBot ? '1' : undefined),
    isBot,
    speed: isBot && speed > 0 ? Math.min(speed, FASTEST) : 1,
  };
}

interface Opening {
  path: string;
  files: FileSource;
  address: Address;
  saved?: string;
  onProgress(share: number): void;
  /** Excalibur has met an error, and has stopped. */
  onFailure(error: unknown): void;
}

export interface OpenedScene {
  scene: MatchScene;
  /** That of the first scene. */
  path: string;
  isResumed: boolean;
  /** What the scene has told of as it loaded, such as a fault in the view. */
  problems: string[];
  /** Begins at the first scene, with a new seed unless the address gives one. */
  newGame(): void;
}

function createEngine(): Engine {
  const engine = new Engine({
    canvasElement: find<HTMLCanvasElement>('#stage'),
    displayMode: DisplayMode.FillScreen,
    // Sprites have soft edges of their own, and this would slow a phone.
    antialiasing: { multiSampleAntialiasing: false },
    enableCanvasTransparency: false,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
  });
  if (!(engine.graphicsContext instanceof ExcaliburGraphicsContextWebGL))
    throw new Error('It needs WebGL 2, which this browser lacks or has turned off.');
  return engine;
}

/** Loads the game, and shows it paused: as it was saved, or else at its start. */
export async function openScene(opening: Opening): Promise<OpenedScene> {
  const { path, files, address, saved, onProgress } = opening;
  const engine = createEngine();
  engine.onFatalException = opening.onFailure;
  engine.timescale = address.speed;
  await engine.start();
  const newSeed = () => address.seed ?? Math.floor(Math.random() * 1e9);

  async function open(resume?: string): Promise<OpenedScene> {
    const player = address.isBot ? 'bot' : 'person';
    const options: MatchSceneOptions = { files, player, resume, seed: newSeed() };
    const scene = new MatchScene(path, options);
    const problems: string[] = [];
    scene.on('problem', (text) => problems.push(text));
    scene.paused = true;
    // The page has a loading bar of its own, so Excalibur's is never shown.
    const loader = new DefaultLoader();
    scene.onPreLoad(loader);
    const steps = loader.resources.map(async (step) => {
      await step.load();
      loader.markResourceComplete();
      onProgress(loader.progress);
    });
    await Promise.all(steps);
    const name = resume ? 'saved' : 'new';
    await engine.addScene(name, scene).goToScene(name);
    const newGame = () => {
      options.seed = newSeed();
      scene.restart({ fromFirstScene: true });
    };
    return { scene, path, isResumed: resume !== undefined, problems, newGame };
  }

  // A save that is damaged, or is of another game, must not keep this one from starting.
  return saved === undefined ? open() : open(saved).catch(() => open());
}
