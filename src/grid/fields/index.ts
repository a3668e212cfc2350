export { type FlowField, type FlowFieldOptions, flowField } from './flow-field.js';
export { movementRange, type RangeCell, type RangeOptions } from './movement-range.js';
