import type { Point } from 'wayfast';
import { step } from '../state/playback.js';
import type { Camera, Viewport } from './camera.js';

/** Brings the current node into view once at each step, so that the user can still pan away from it. */
export class StepFollower {
  private followed: number | undefined;

  follow(camera: Camera, viewport: Viewport, place: Point | undefined): void {
    if (place && this.followed !== step.value) camera.reveal(viewport, place);
    this.followed = step.value;
  }
}
