/**
 * Tiled maps. A cell is a wall if anything on it is one, and otherwise costs what the topmost thing with a cost on it does.
 * The walls come from the file's properties and collision layers, unless the user names layers or tile ids.
 */
import { describe, type WayfastError } from '../../../core/errors.js';
import type { Point } from '../../../core/types.js';
import type { Side } from '../../../grid/index.js';
import { Legend, namesValues, valueOptions } from '../../legend.js';
import { named } from '../../options.js';
import type { Source } from '../../source.js';
import type { Reading } from '../../types.js';
import { listOf } from '../../wording.js';
import { chosenLayers, marksEnd, mayMeanWalls, meansWalls, noteUnreadLayers, placesOf } from '../places.js';
import { type WallOrCost, wallOrCostOf } from '../properties.js';
import { Canvas } from './canvas.js';
import { hasExtent, middleOf } from './geometry.js';
import { addTiledPortals } from './references.js';
import { type Layer, layersOf, mapOf, type TiledMap, type TiledObject } from './schema.js';
import { shiftOf, TILE_ID_BITS, walkTiles } from './tile-data.js';
import { fillsOneCell, type Shape, shapesInBox, shapesInCell } from './tile-shapes.js';
import { type Tile, type Tilesets, tilesetsOf } from './tilesets.js';
import { documentOf } from './xml.js';

const MOST_IDS_LISTED = 1000;

/** What a tile does to the cell that it is on, and to those that its shapes reach. */
interface Drawing {
  readonly cost: number | undefined;
  readonly collision: Tile['collision'];
  readonly closedSides: readonly Side[] | undefined;
}

export function readTiled(source: Source): Reading {
  return new TiledReader(source, mapOf(source, documentOf(source))).read();
}

/** For a mesh: only tiles are drawn on the grid, and the objects that are walls keep their shapes. */
export function readTiledShapes(source: Source): { canvas: Canvas; shapes: Shape[] } {
  const shapes: Shape[] = [];
  const reader = new TiledReader(source, mapOf(source, documentOf(source)), shapes);
  reader.draw();
  return { canvas: reader.canvas, shapes };
}

class TiledReader {
  private readonly layers: Layer[];
  private readonly chosen: Set<Layer>;
  /** The layers on which everything is a wall. */
  private readonly wallLayers: Set<Layer>;
  private readonly usesFileWalls: boolean;
  private readonly legend: Legend;
  private readonly tilesets: Tilesets;
  readonly canvas: Canvas;
  /** The layers on which a property, a class or a collision shape gave a wall or a cost. */
  private readonly describedLayers = new Set<Layer>();
  private readonly ignoredCosts: string[] = [];

  constructor(
    private readonly source: Source,
    private readonly map: TiledMap,
    private readonly wallShapes?: Shape[],
  ) {
    this.layers = layersOf(source, map);
    this.legend = new Legend(source);
    this.chosen = new Set(chosenLayers(source, this.layers, (layer) => layer.names));
    const choosesWallLayers = this.chosen.size > 0 && !namesValues(source.options);
    this.usesFileWalls = !choosesWallLayers && !this.legend.decidesWalls;
    const byName = this.usesFileWalls
      ? this.layers.filter((layer) => [...layer.names, ...layer.classes].some(meansWalls))
      : [];
    this.wallLayers = choosesWallLayers ? this.chosen : new Set(byName);
    this.canvas = new Canvas(source, map, this.layers);
    this.tilesets = tilesetsOf(source, map);
  }

  draw(): void {
    const { source, legend, wallLayers } = this;
    for (const layer of this.layers) this.drawLayer(layer);
    if (legend.decidesWalls) this.drawNamedWalls();
    if (this.describedLayers.size === 0 && wallLayers.size === 0 && !namesValues(source.options))
      throw this.noWallsError();
  }

  read(): Reading {
    const { source, canvas, legend, wallLayers } = this;
    this.draw();
    if (this.describedLayers.size > 0) {
      const subject = this.usesFileWalls ? 'Walls and costs' : 'Costs';
      source.notes.push(
        `${subject} come from the properties, classes and shapes of the map's tiles, layers and objects.`,
      );
    }
    if (wallLayers.size > 0) {
      const names = listOf(wallLayers, (layer) => describe(layer.name));
      source.notes.push(`Whatever is on these layers is a wall: ${names}.`);
    }
    legend.addNotes();
    const unread =
      this.usesFileWalls && this.chosen.size === 0 ? this.layers.filter((layer) => this.mayHoldWalls(layer)) : [];
    noteUnreadLayers(
      source,
      unread.map(({ name }) => name),
    );
    const shifted = this.layers.filter((layer) => Object.values(shiftOf(this.map, layer)).some(Boolean));
    if (shifted.length > 0) {
      source.notes.push(
        `These layers were moved by their offsets: ${listOf(shifted, (layer) => describe(layer.name))}.`,
      );
    }
    if (this.ignoredCosts.length > 0) {
      source.notes.push(
        `The cost of these objects is not above 0, so it is no cost of ground: ${listOf(this.ignoredCosts)}.`,
      );
    }
    const { origin } = canvas;
    if (origin.x !== 0 || origin.y !== 0) {
      source.notes.push(`The cell (0, 0) is Tiled's (${origin.x}, ${origin.y}), where this infinite map begins.`);
    }
    const objects = this.layers.flatMap((layer) =>
      layer.objects.flatMap((object) => {
        const names = [object.name, this.classOf(object)];
        return names.some(Boolean) ? { names, cell: this.cellOf(object, layer) } : [];
      }),
    );
    if (source.options.portals !== undefined) {
      const placed = this.layers.flatMap((layer) =>
        layer.objects.map((object) => ({ ...object, cell: this.cellOf(object, layer) })),
      );
      addTiledPortals(source, canvas.grid, placed);
    }
    return { ...placesOf(source, canvas.grid, objects), origin: this.map.infinite ? origin : undefined };
  }

  private mayHoldWalls(layer: Layer): boolean {
    if (this.wallLayers.has(layer) || this.describedLayers.has(layer) || !layer.names.some(mayMeanWalls)) return false;
    const { grid, origin } = this.canvas;
    const isOpen = (x: number, y: number): boolean => grid.terrain.shape.contains(x, y) && grid.costAt(x, y) === 1;
    let coversOpen = layer.objects.some((object) => {
      const { x, y } = this.cellOf(object, layer);
      return hasExtent(object) && isOpen(x, y);
    });
    walkTiles(this.source, this.map, layer, (_, x, y) => {
      coversOpen ||= isOpen(x - origin.x, y - origin.y);
    });
    return coversOpen;
  }

  /** A tile object with no class of its own has its tile's. */
  private classOf(object: TiledObject): string {
    return object.class || object.type || (this.tilesets.tiles.get((object.gid ?? 0) & TILE_ID_BITS)?.name ?? '');
  }

  private cellOf(object: TiledObject, layer: Layer): Point {
    return this.canvas.cellAt(middleOf(this.outlineOf(object, layer)));
  }

  private isLookedUp(layer: Layer): boolean {
    return this.chosen.size === 0 || this.chosen.has(layer);
  }

  private drawLayer(layer: Layer): void {
    const { source, canvas, map } = this;
    const layerRule = wallOrCostOf(source, layer.properties, `the layer ${describe(layer.name)}`);
    if (layerRule.badCost) throw layerRule.badCost;
    const drawings = new Map<number, Drawing>();
    walkTiles(source, map, layer, (id, x, y, gid) => {
      const drawing = drawings.get(id) ?? this.drawingOf(layer, id, layerRule);
      const { cost, collision, closedSides } = drawing;
      drawings.set(id, drawing);
      if (cost !== undefined) canvas.paint(x, y, cost);
      if (collision) this.drawWalls(layer, shapesInCell(collision, gid, { x, y }, map));
      if (closedSides) canvas.closeSides(x, y, closedSides);
    });
    for (const object of layer.objects) this.drawObject(object, layer, layerRule);
  }

  private drawingOf(layer: Layer, id: number, layerRule: WallOrCost): Drawing {
    const tile = this.tilesets.tiles.get(id);
    if (tile?.badCost) throw tile.badCost;
    const collision = this.collisionOf(id);
    const reachesOut = collision && !fillsOneCell(collision, this.map) ? collision : undefined;
    const closedSides = this.usesFileWalls ? (tile?.closedSides ?? layerRule.closedSides) : undefined;
    if (closedSides && this.canvas.grid.layout !== 'square') {
      throw this.source.error('a tile that collides on one side can be read only on a map of squares.');
    }
    if (reachesOut ?? closedSides) this.describedLayers.add(layer);
    return {
      cost: this.costOf(layer, id, [reachesOut ? undefined : tile, layerRule]),
      collision: reachesOut,
      closedSides,
    };
  }

  private drawObject(object: TiledObject, layer: Layer, layerRule: WallOrCost): void {
    const id = (object.gid ?? 0) & TILE_ID_BITS;
    const tile = this.tilesets.tiles.get(id);
    const classes = [object.name, object.class || object.type];
    const rule = wallOrCostOf(this.source, object.properties, `the object ${describe(object.name)}`, classes);
    // An end is often put on the same layer as the walls.
    if (!hasExtent(object) || (!rule.isWall && !tile?.isWall && [object.name, this.classOf(object)].some(marksEnd)))
      return;
    if (rule.badCost ?? tile?.badCost) this.ignoredCosts.push(object.name);
    const collision = rule.isWall === false ? undefined : this.collisionOf(id);
    const outline = this.outlineOf(object, layer);
    const cost = this.costOf(layer, id, collision ? [layerRule] : [rule, tile, layerRule]);
    if (cost !== undefined) this.drawShape({ outline, isClosed: !object.polyline }, cost);
    if (collision) this.drawWalls(layer, shapesInBox(collision, object.gid ?? 0, outline));
  }

  /** A tile's collision shapes, unless the user has said what the walls are or what this tile costs. */
  private collisionOf(id: number): Tile['collision'] {
    const tile = this.tilesets.tiles.get(id);
    return this.usesFileWalls && !this.legend.mentions(id, tile?.name) ? tile?.collision : undefined;
  }

  private drawWalls(layer: Layer, shapes: readonly Shape[]): void {
    this.describedLayers.add(layer);
    for (const shape of shapes) this.drawShape(shape, Infinity);
  }

  private drawShape(shape: Shape, cost: number): void {
    if (this.wallShapes && cost === Infinity) this.wallShapes.push(shape);
    else this.canvas.paintShape(shape.outline, shape.isClosed, cost);
  }

  /** `rules` run from the most particular to the most general. Undefined leaves the cell as it is. */
  private costOf(layer: Layer, id: number, rules: readonly (WallOrCost | undefined)[]): number | undefined {
    const { isWall, unclearWall } = (this.usesFileWalls && rules.find((rule) => rule?.isWall !== undefined)) || {};
    const cost = rules.find((rule) => rule?.cost !== undefined)?.cost;
    if (isWall !== undefined || cost !== undefined) this.describedLayers.add(layer);
    const name = this.tilesets.tiles.get(id)?.name;
    if (id > 0 && this.isLookedUp(layer) && this.legend.mentions(id, name)) {
      const chosen = this.legend.costOf(id, name) as number;
      if (chosen > 0) return chosen;
    }
    if (isWall || this.wallLayers.has(layer)) return Infinity;
    if (unclearWall && this.source.options.format === undefined) throw unclearWall;
    return cost;
  }

  /** Judges each cell by its topmost tile, with 0 for none: that is how `open` reads, and how 0 can be named. */
  private drawNamedWalls(): void {
    const { grid, origin } = this.canvas;
    if (!this.legend.listsOpen && !this.legend.mentions(0)) return;
    const topmost = new Int32Array(grid.width * grid.height);
    for (const layer of this.layers.filter((layer) => this.isLookedUp(layer))) {
      walkTiles(this.source, this.map, layer, (id, x, y) => {
        topmost[(y - origin.y) * grid.width + x - origin.x] = id;
      });
    }
    for (const [index, id] of topmost.entries()) {
      if (this.legend.costOf(id, this.tilesets.tiles.get(id)?.name) !== Infinity) continue;
      grid.setCost(index % grid.width, Math.floor(index / grid.width), Infinity);
    }
  }

  private outlineOf(object: TiledObject, layer: Layer): Point[] {
    return this.canvas.geometry.outlineOf(object, layer, this.tilesets.alignmentOf((object.gid ?? 0) & TILE_ID_BITS));
  }

  private noWallsError(): WayfastError {
    const summary = listOf(this.layers, (layer) => {
      const ids = new Set<number>();
      walkTiles(this.source, this.map, layer, (id) => ids.size < MOST_IDS_LISTED && ids.add(id));
      const tiles = ids.size > 0 ? `tile ids ${listOf(rangesOf(ids), String)}` : 'empty';
      return `${describe(layer.name)} (${layer.type === 'tilelayer' ? tiles : 'objects'})`;
    });
    return this.source.ambiguity(
      'the file does not say where the walls are: nothing on the map has a collides or cost property, and no layer ' +
        `is named Collision. Name the layers that are walls with ${named('layers')}, or the tile ids with ` +
        `${valueOptions()}. The layers are: ${summary || 'none'}.`,
      { option: 'layers', choices: this.source.choices?.layers ?? [] },
    );
  }
}

/** As the options take them: 1-3, 7. */
function rangesOf(ids: ReadonlySet<number>): string[] {
  const firsts = [...ids].filter((id) => !ids.has(id - 1)).sort((a, b) => a - b);
  return firsts.map((first) => {
    let last = first;
    while (ids.has(last + 1)) last += 1;
    return last > first ? `${first}-${last}` : `${first}`;
  });
}
