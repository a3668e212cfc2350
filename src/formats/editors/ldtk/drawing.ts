/** Paints an LDtk level's layers and solid entities on a grid. */
import { describe } from '../../../core/errors.js';
import type { Grid } from '../../../grid/index.js';
import { checked } from '../../documents.js';
import type { Source } from '../../source.js';
import { listOf } from '../../wording.js';
import { marksEnd } from '../places.js';
import { usedOf, wallOrCostOf } from '../properties.js';
import type { Costs } from './costs.js';
import { type Entity, FIELDS, type Layer } from './schema.js';

export function drawLayer(map: Grid, main: Layer, layer: Layer, costs: Costs): void {
  const size = layer.__gridSize;
  for (let y = 0, index = 0; y < layer.__cHei; y++) {
    for (let x = 0; x < layer.__cWid; x++) {
      const cost = costs(index++);
      if (cost !== undefined) drawBox(map, main, layer, { x: x * size, y: y * size, width: size, height: size }, cost);
    }
  }
}

/** By its name, its tags or its fields. A player is often solid too, but is no wall. */
function isSolid(source: Source, { __identifier, __tags, fieldInstances = [] }: Entity): boolean {
  if (marksEnd(__identifier)) return false;
  const owner = `the entity ${describe(__identifier)}`;
  const fields = checked(source, FIELDS, fieldInstances, owner).map((field) => ({
    name: field.__identifier,
    value: field.__value,
  }));
  const tags = __tags.map((name) => ({ name, value: true }));
  return wallOrCostOf(source, usedOf([...tags, ...fields]), owner, [__identifier, ...__tags]).isWall === true;
}

export function drawWallEntities(source: Source, map: Grid, main: Layer, all: readonly Layer[]): void {
  const names = new Set<string>();
  for (const layer of all) {
    for (const entity of layer.entityInstances) {
      const { __identifier, __pivot, px, width, height } = entity;
      if (!isSolid(source, entity)) continue;
      drawBox(
        map,
        main,
        layer,
        { x: px[0] - __pivot[0] * width, y: px[1] - __pivot[1] * height, width, height },
        Infinity,
      );
      names.add(__identifier);
    }
  }
  if (names.size > 0) source.notes.push(`These entities are walls: ${listOf(names)}.`);
}

/** Paints the cells whose centres a box in a layer's pixels holds. A thin one paints those along its middle. */
function drawBox(
  map: Grid,
  main: Layer,
  layer: Layer,
  box: Record<'x' | 'y' | 'width' | 'height', number>,
  cost: number,
): void {
  const span = (start: number, length: number, cells: number): [first: number, end: number] => {
    const [from, to] = [start / main.__gridSize, (start + length) / main.__gridSize];
    const [first, end, middle] = [Math.ceil(from - 0.5), Math.ceil(to - 0.5), Math.floor((from + to) / 2)];
    return [Math.max(first < end ? first : middle, 0), Math.min(first < end ? end : middle + 1, cells)];
  };
  const [left, right] = span(box.x + layer.__pxTotalOffsetX - main.__pxTotalOffsetX, box.width, map.width);
  const [top, bottom] = span(box.y + layer.__pxTotalOffsetY - main.__pxTotalOffsetY, box.height, map.height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (map.costAt(x, y) < Infinity) map.setCost(x, y, cost);
  }
}
