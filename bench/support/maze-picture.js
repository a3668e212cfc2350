import { encode } from 'fast-png';
import { generateMaze } from '../../dist/index.js';

/** A PNG of a square maze, with a pixel for each room and each wall, and a gap at the top and at the bottom. */
export function mazePicture(rooms, options) {
  const { map } = generateMaze(rooms, rooms, options);
  const side = 2 * rooms + 1;
  const data = new Uint8Array(side * side);
  for (let y = 0; y < rooms; y++) {
    for (let x = 0; x < rooms; x++) {
      const pixel = (2 * y + 1) * side + 2 * x + 1;
      data[pixel] = 255;
      if (!map.hasWall(x, y, 'right')) data[pixel + 1] = 255;
      if (!map.hasWall(x, y, 'down')) data[pixel + side] = 255;
    }
  }
  data[1] = data[data.length - 2] = 255;
  return encode({ width: side, height: side, channels: 1, data });
}
